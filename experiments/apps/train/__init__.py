"""Applications to train on."""
