"""`rlbdd export`: writes features as a Playwright project, which runs without rlbdd."""
