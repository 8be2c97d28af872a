"""Case files, as people and their programs save them."""
