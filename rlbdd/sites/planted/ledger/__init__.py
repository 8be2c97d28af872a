"""The ledger with defects. Its own source stays clean: they are applied as its server starts."""
