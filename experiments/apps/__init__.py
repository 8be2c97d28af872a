"""The benchmark's applications, a folder for each split. See docs/benchmark.md."""
