"""A trace: each action of a run, or each step of a failed replay, with what came of it."""
