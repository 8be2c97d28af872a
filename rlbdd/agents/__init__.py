"""One algorithm a file. Agents see arrays, never a browser."""
