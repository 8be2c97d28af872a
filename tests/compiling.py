"""A pytest plugin by which workers, commands and later test runs share what JAX has compiled."""

import os


def pytest_configure(config):
    os.environ.update(
        JAX_COMPILATION_CACHE_DIR=str(config.rootpath / ".pytest_cache" / "jax"),
        JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS="0",
        JAX_COMPILATION_CACHE_MAX_SIZE=str(200_000_000),  # with a limit, JAX also locks the folder
    )
