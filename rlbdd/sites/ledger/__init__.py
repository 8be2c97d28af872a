"""Ledger: a small invoicing application that stands in for Invoice Ninja."""
