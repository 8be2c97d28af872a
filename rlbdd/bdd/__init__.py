"""Routes to Gherkin and back. Replay imports neither JAX nor MLflow."""
