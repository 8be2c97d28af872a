"""Vendure, a shop's back office."""
