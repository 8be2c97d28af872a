"""`rlbdd replay`: runs feature files, with neither JAX nor MLflow."""
