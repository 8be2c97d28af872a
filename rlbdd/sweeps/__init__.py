"""Many runs at once: apart from each other, resumable, and none lost to another's failure."""
