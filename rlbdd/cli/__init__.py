"""The `rlbdd` command: its flags, and which package each command goes to."""
