"""Hydra saves a sweep's arguments, and submitit each job's settings. Neither may hold a secret."""

import json
import os
import re
from collections.abc import Sequence
from typing import Any

from omegaconf import DictConfig, OmegaConf, flag_override

from rlbdd.browser.access import Access
from rlbdd.config.order import Order
from rlbdd.core.errors import UsageError
from rlbdd.core.privacy import HIDDEN, tokens_in, without_tokens

_SECRET_KEY = re.compile(r"[+~]*(access\.headers|browser\.capabilities|access=|browser=\{)")
_SECRET_GROUPS = ("headers", "capabilities")
_ADDRESS = re.compile(r"""(?:https?://|/[^\s"'?]*\?)[^\s"',\]]*""")
_ADDRESS_WITH_PASSWORD = re.compile(r"://[^/@:\s]*:[^/@\s]+@")


def _holds_a_secret(text: str) -> bool:
    hidden = Access(password=os.environ.get("RLBDD_PASSWORD"), public=text).hide(text)
    has_token = any(map(tokens_in, _ADDRESS.findall(text)))
    return hidden != text or has_token or bool(_ADDRESS_WITH_PASSWORD.search(text))


def refuse_secret_arguments(arguments: Sequence[str]) -> None:
    for argument in arguments:
        if "${oc.env:" not in argument and (
            _SECRET_KEY.match(argument) or _holds_a_secret(argument)
        ):
            raise UsageError(
                f"Hydra saves a sweep's arguments, and {argument.partition('=')[0]} "
                "may be a secret: write its value as '${oc.env:NAME}', and set that variable."
            )


def hide_in_sweep_file(config: DictConfig) -> None:
    """Hydra is about to save these settings. Each run composes its own anew."""
    hide = Access(password=os.environ.get("RLBDD_PASSWORD")).hide

    def hidden(value: Any, is_secret: bool) -> Any:
        if isinstance(value, dict):
            return {
                key: hidden(it, is_secret or key in _SECRET_GROUPS) for key, it in value.items()
            }
        if isinstance(value, list):
            return [hidden(each, is_secret) for each in value]
        if "${" in str(value) or not (is_secret or isinstance(value, str)):
            return value
        return HIDDEN if is_secret else hide(_ADDRESS.sub(lambda it: without_tokens(it[0]), value))

    stated: Any = OmegaConf.to_container(config)
    with flag_override(config, ["struct", "readonly"], [False, False]):
        for key in ("site", "start", "data", "access", "browser"):
            config[key] = hidden(stated[key], is_secret=False)


def refuse_secret_settings(orders: Sequence[Order]) -> None:
    for config in (order.config for order in orders):
        has_keys = config["access"]["headers"] or config["browser"].get("capabilities")
        if has_keys or _holds_a_secret(json.dumps(config, ensure_ascii=False)):
            raise UsageError(
                "submitit would save this study's headers, capabilities or secrets with each job: "
                "use --jobs, or a sweep with -m."
            )
