"""From the settings of `rlbdd check` to a tester that asks a model."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rlbdd.cases.tester import MakeTester
from rlbdd.config.building import build
from rlbdd.config.compose import composed
from rlbdd.config.settings import Settings
from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import checked
from rlbdd.llm.model import Model
from rlbdd.llm.tester import ModelTester

_TAKEN = re.compile(r"\+*(agent|agent\.method\.\w+|model\.[\w.]+|seed)=")
_AGENTS = "agent=lavague, naviqate or pinata"


def model_tester(given: Sequence[str], judges: bool, folder: Path) -> tuple[Model, MakeTester]:
    if stray := next((each for each in given if not _TAKEN.match(each)), None):
        raise UsageError(
            f"`check` does not take {stray.partition('=')[0]}: it takes one CASE, and the settings "
            "agent, agent.method.*, model.* and seed."
        )
    settings = checked(Settings, composed(["site=web", *given], None)[0]({}))
    has_agent = any(each.startswith("agent=") for each in given)
    if has_agent and "method" not in settings.agent:
        raise UsageError(f"That agent cannot run a written case: use {_AGENTS}.")
    if not (has_agent or judges):
        raise UsageError(f"The model has nothing to do: add --judge, or {_AGENTS}.")
    model = Model(settings.model, settings.seed, folder)
    method = build("agent.method", settings.agent["method"]) if has_agent else None
    return model, partial(ModelTester, model=model, method=method, judges=judges)
