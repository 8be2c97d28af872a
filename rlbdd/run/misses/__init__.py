"""Says why a run has missed its goal."""
