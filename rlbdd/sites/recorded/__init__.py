"""A site as it was once recorded, played back with no browser. See docs/benchmark.md."""
