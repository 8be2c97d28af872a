"""A pytest plugin by which workers, commands and later runs share what Python and JAX compile."""

import compileall
import os
import sys


def pytest_configure(config):
    sys.dont_write_bytecode = False
    compileall.compile_dir(config.rootpath / "rlbdd", quiet=2)
    os.environ.update(
        JAX_COMPILATION_CACHE_DIR=str(config.rootpath / ".pytest_cache" / "jax"),
        JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS="0",
        JAX_COMPILATION_CACHE_MAX_SIZE=str(200_000_000),  # with a limit, JAX also locks the folder
    )
