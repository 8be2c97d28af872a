"""Studies, and the applications that they run on. Not part of the wheel."""
