"""The folder of `--memory`: what earlier goals have taught of a site."""

import gzip
import json
import zlib
from pathlib import Path

from rlbdd.bdd.phrases import UnknownStep
from rlbdd.bdd.stored import restored_trail, stored_trail
from rlbdd.browser.stored_routes import routes_as_data, routes_from
from rlbdd.browser.urls import origin
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, of_known_format
from rlbdd.core.output import writing_to
from rlbdd.core.privacy import without_query_tokens
from rlbdd.core.whole_files import write_whole
from rlbdd.goal.values import Values
from rlbdd.maze.atlas import Atlas
from rlbdd.run.checkpoint import Checkpoint, read_checkpoint
from rlbdd.sites.recorded.recording import ORIGIN, with_texts

MAP, WEIGHTS = "site-map.json.gz", "site-weights.npz"
_DAMAGE = OSError, EOFError, ValueError, LookupError, TypeError, zlib.error, UnknownStep


def read_memory(folder: Path, url: str) -> Atlas:
    """Empty for a new folder. The site may have another host and port by now."""
    atlas, path = Atlas(), folder / MAP
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    if path.exists():
        try:
            stored = of_known_format(json.loads(gzip.decompress(path.read_bytes())), path)
            routes = with_texts(stored["routes"], lambda text: text.replace(ORIGIN, origin(url)))
            atlas.routes = list(zip(stored["starts"], routes_from(routes), strict=True))
            atlas.values = Values({}, 0)
            atlas.values.restore(stored["forms"])
            known = stored.get("known_routes", {}).items()
            atlas.known_routes = {sentence: restored_trail(steps) for sentence, steps in known}
        except _DAMAGE as error:
            raise UsageError(f"{path} is damaged: delete it, or name another folder.") from error
    if (folder / WEIGHTS).exists():
        atlas.weights = read_checkpoint(folder / WEIGHTS).weights
    return atlas


def write_memory(folder: Path, url: str, atlas: Atlas) -> None:
    routes = routes_as_data(route for _, route in atlas.routes)
    stored = {
        "format": FORMAT,
        "starts": [start for start, _ in atlas.routes],
        "routes": with_texts(routes, lambda text: text.replace(origin(url), ORIGIN)),
        "forms": (atlas.values or Values({}, 0)).stored(),
        "known_routes": {goal: stored_trail(it) for goal, it in atlas.known_routes.items()},
    }
    text = without_query_tokens(json.dumps(stored))
    with writing_to(folder):
        write_whole(folder / MAP, gzip.compress(text.encode(), 3))
        if atlas.weights:
            write_whole(folder / WEIGHTS, Checkpoint({}, atlas.weights, {}, {}).as_bytes())
