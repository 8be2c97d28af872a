"""Gitea, with the repositories, people and issues of a small firm."""
