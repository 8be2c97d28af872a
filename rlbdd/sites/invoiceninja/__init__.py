"""Invoice Ninja v5: its API, the records that the tasks need, and ways to run it."""
