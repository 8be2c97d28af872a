"""Where downloads and built applications are kept between runs."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    chosen = os.environ.get("RLBDD_CACHE")
    return Path(chosen).expanduser().absolute() if chosen else user_cache_path("rlbdd")
