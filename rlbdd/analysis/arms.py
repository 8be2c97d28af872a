"""Names each run's arm, so that unlike runs are never pooled."""

import json
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rlbdd.analysis.csv_files import one_line
from rlbdd.analysis.rows import HINTS
from rlbdd.analysis.run_folder import Recorded, without_paths

FlatSettings = dict[str, str]
_GROUPS = ("agent", "encoder", "reward", "browser")
# These change nothing that is measured. Budgets are evened out later.
_INCIDENTAL = frozenset({
    "format", "seed", "task", "budget", "study", "variant", "out", "mlflow", "routes", "replays",
    "evaluate", "use_reserved", "commit", "hints", "guards.confirmed", "access.session",
    "episode.outage", "site.port", "site._target_", "browser.binary", "browser.driver",
    "browser.url", "browser.queue_timeout", "browser._target_",
})  # fmt: skip
_LONGEST_VALUE = 30


def name_arms(recorded: Sequence[Recorded]) -> None:
    families = defaultdict[object, list[Recorded]](list)
    for each in recorded:
        families[each.run.problem, each.run.variant or each.run.agent].append(each)
    for family in families.values():
        _name_family(family)


def _name_family(family: Sequence[Recorded]) -> None:
    """The runs of one variant, or else of one agent, on one task."""
    settings = {each.run.run: _settings(each) for each in family}
    ended = [each.run for each in family if each.run.actions is not None]
    values = defaultdict[tuple[str, object], set[str | None]](set)
    keys = {key for each in settings.values() for key in each}
    for each in family:
        own = settings[each.run.run]
        for key in keys if each.config else own:
            values[key, _option(key, own)].add(own.get(key))
    for each in family:
        run, own = each.run, settings[each.run.run]
        if run.actions is None:  # a run with no summary may not say whether it had hints
            run.hints |= any(other.hints for other in ended if other.reward == run.reward)
        differing = [
            f"{key}={_shown(value)}"
            for key, value in own.items()
            if len(values[key, _option(key, own)]) > 1
        ]
        run.arm = " ".join([run.variant or run.agent, *differing]) + HINTS * run.hints


def _option(key: str, settings: FlatSettings) -> str | None:
    """`encoder.size` is compared only among runs of one encoder: `encoder=` says the rest."""
    group, dot, _ = key.partition(".")
    return settings.get(group) if dot and group in _GROUPS else None


def _settings(recorded: Recorded) -> FlatSettings:
    run = recorded.run
    flat = _flattened(recorded.config, "")
    browser = recorded.config.get("browser")
    target = browser.get("_target_") if isinstance(browser, dict) else None
    options = (run.agent, run.encoder, run.reward, target and str(target).split(".")[-1].lower())
    if run.variant and flat.get("checkpoint", "null") != "null":
        flat["checkpoint"] = "given"  # each seed of a variant may start from its own
    named = {group: name for group, name in zip(_GROUPS, options, strict=True) if name}
    return named | {key: flat[key] for key in sorted(flat) if key not in _GROUPS}


def _flattened(config: Mapping[str, Any], prefix: str) -> FlatSettings:
    flat: FlatSettings = {}
    for name, value in config.items():
        if (key := prefix + name) in _INCIDENTAL:
            continue
        if isinstance(value, dict):
            flat |= _flattened(value, f"{key}.")
        elif isinstance(value, str):
            flat[key] = value
        else:
            number = isinstance(value, float) and value.is_integer()
            flat[key] = json.dumps(int(value) if number else value, sort_keys=True)
    return flat


def _shown(value: str) -> str:
    """A value that has to be shortened gets a checksum, to keep it apart from its like."""
    short = one_line(without_paths(value))
    if short == value and len(value) <= _LONGEST_VALUE:
        return value
    return f"{short[-_LONGEST_VALUE:]}~{zlib.crc32(value.encode(errors='replace')):08x}"
