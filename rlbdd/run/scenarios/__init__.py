"""From the episodes of a run to scenarios that are shrunk, asserted and replayed."""
