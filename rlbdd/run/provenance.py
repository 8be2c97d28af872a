"""Which code and libraries made a run."""

import platform
import subprocess
from functools import cache
from importlib import metadata
from pathlib import Path

from rlbdd import __version__

_CHECKOUT = Path(__file__).resolve().parents[2]
_LIBRARIES = ("jax", "flax", "optax", "numpy", "selenium", "hydra-core", "gymnasium", "mlflow")


def _git(*arguments: str) -> str:
    command = ["git", "--no-optional-locks", "-C", str(_CHECKOUT), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


@cache
def commit() -> str | None:
    """With "-dirty" if the code or settings differ from it. None unless run from a clone."""
    if not (_CHECKOUT / ".git").exists():
        return None
    try:
        changed = _git("status", "--porcelain", "--", "rlbdd", "conf")
        return _git("rev-parse", "HEAD") + "-dirty" * bool(changed)
    except (OSError, subprocess.CalledProcessError):
        return None


@cache
def versions() -> dict[str, str]:
    libraries = {name: metadata.version(name) for name in _LIBRARIES}
    return {"rlbdd": __version__, "python": platform.python_version(), **libraries}
