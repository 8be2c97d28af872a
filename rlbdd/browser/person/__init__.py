"""What a person does in a window, as a route: `watching` logs it, `moves` and `steps` read it."""
