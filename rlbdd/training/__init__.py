"""Trains one network on many sites, tasks and sentences, from the routes that it finds."""
