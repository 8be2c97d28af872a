"""Applications to choose between designs on. Nothing is trained on them."""
