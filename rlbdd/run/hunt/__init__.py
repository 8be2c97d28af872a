"""From what the oracles see during a run to defects that are confirmed and reported."""
