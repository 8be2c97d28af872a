"""Plumbing that every command needs. It knows nothing of pages, goals or agents."""
