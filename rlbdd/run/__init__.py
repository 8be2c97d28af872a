"""One run: its settings, its loop, and all that listens to the loop."""
