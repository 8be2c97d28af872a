"""What the learners share: compiling, the optimiser, and their state as plain arrays."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any, Literal

import jax
import jax.numpy as jnp
import numpy as np
import optax
from numpy.typing import NDArray

from rlbdd.core.cache import cache_folder
from rlbdd.core.errors import UsageError
from rlbdd.core.packing import Arrays

UpdateOn = Literal["always", "success"]

_CACHE_BYTES = 200_000_000  # with a limit, JAX also locks the folder


def keep_compiled_code() -> None:
    """For later runs, unless JAX has been given a folder of its own. Call before any compiling."""
    if jax.config.values["jax_compilation_cache_dir"]:
        return
    folder = cache_folder() / "jax"
    with suppress(OSError):
        folder.mkdir(0o700, parents=True, exist_ok=True)  # what it holds is run
    if os.access(folder, os.W_OK):
        jax.config.update("jax_compilation_cache_dir", str(folder))
        jax.config.update("jax_compilation_cache_max_size", _CACHE_BYTES)
        jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)


@cache
def _quick_compiling() -> dict[str, Any]:
    """Compiling outweighs running in a short run, and this option halves it, where XLA has it."""
    options = {"xla_cpu_use_fusion_emitters": False}
    try:
        jax.jit(lambda: None, compiler_options=options)()
    except jax.errors.JaxRuntimeError:
        return {}
    return options


@cache
def compiled(function: Callable[..., Any], *fixed: Any) -> Any:
    """The function with its first arguments fixed. The runs of a sweep compile it once."""
    return jax.jit(partial(function, *fixed), compiler_options=_quick_compiling())


def optimiser(learning_rate: float) -> Any:
    # Over one flat vector it is the same, and far less to compile.
    return optax.flatten(optax.chain(optax.clip_by_global_norm(1.0), optax.adam(learning_rate)))


def first_moments(params: Any) -> Any:
    return optimiser(0.0).init(params)


def descend(
    learning_rate: float, params: Any, moments: Any, gradients: Any, pace: Any = 1.0
) -> tuple[Any, Any]:
    """`pace` scales the rate, and may change with no new compiling."""
    steps, moments = optimiser(learning_rate).update(gradients, moments, params)
    return jax.tree.map(lambda old, step: old + pace * step, params, steps), moments


def to_arrays(tree: Any, prefix: str = "") -> Arrays:
    return {
        prefix + jax.tree_util.keystr(path, simple=True, separator="/"): np.asarray(leaf)
        for path, leaf in jax.tree.leaves_with_path(tree)
    }


def from_arrays(like: Any, arrays: Mapping[str, NDArray[Any]], prefix: str = "") -> Any:
    wanted = to_arrays(like, prefix)
    given = {name: each.shape for name, each in arrays.items() if name.startswith(prefix)}
    if given != {name: each.shape for name, each in wanted.items()}:
        raise UsageError(
            "The checkpoint does not fit this network: "
            "use the agent and encoder of its run, with their sizes."
        )
    return jax.tree.unflatten(
        jax.tree.structure(like), [jnp.asarray(arrays[name]) for name in wanted]
    )
