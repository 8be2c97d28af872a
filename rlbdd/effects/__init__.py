"""What an action did, as plain data. It needs no model, so the oracles have it in a replay too."""
