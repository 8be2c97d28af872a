"""The objects that `_target_` keys name, with their settings checked."""

import inspect
from collections.abc import Mapping
from typing import Any, get_type_hints

from hydra.utils import get_object
from pydantic import (
    ConfigDict,
    PydanticUserError,
    TypeAdapter,
    ValidationError,
)

from rlbdd.core.errors import UsageError
from rlbdd.core.schemas import problem_of


def build(group: str, config: Mapping[str, Any], *arguments: Any) -> Any:
    """The object that `_target_` names. Values are taken as they are, never interpolated again."""

    def made(value: Any, key: str) -> Any:
        if isinstance(value, Mapping):
            if "_target_" in value:
                return build(key, value)
            return {name: made(each, f"{key}.{name}") for name, each in value.items()}
        return [made(each, key) for each in value] if isinstance(value, list) else value

    settings = {
        key: made(value, f"{group}.{key}") for key, value in config.items() if key != "_target_"
    }
    target = target_of(group, config)
    return target(*arguments, **_typed(target, settings, group))


def target_of(group: str, config: Mapping[str, Any]) -> Any:
    """What `_target_` names, once the names and plain values of its settings are checked."""
    try:
        target = get_object(config["_target_"])
    except (KeyError, ImportError, ValueError) as error:
        cause = error.__cause__ or error
        raise UsageError(
            f"{group}._target_ names nothing that can be imported "
            f"({type(cause).__name__}: {cause}): correct it."
        ) from error
    plain = {key: each for key, each in config.items() if not isinstance(each, Mapping | list)}
    _typed(target, {key: each for key, each in plain.items() if key != "_target_"}, group)
    return target


def _typed(target: Any, settings: dict[str, Any], group: str) -> dict[str, Any]:
    """The settings, checked against the names and annotations of the target's parameters."""
    parameters = inspect.signature(target).parameters
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    hints = get_type_hints(
        target.__init__ if inspect.isclass(target) else target, include_extras=True
    )
    typed = dict(settings)
    for key, value in settings.items():
        if key not in parameters and not takes_any:
            raise UsageError(f"There is no setting {group}.{key}: correct its name, or remove it.")
        try:
            adapter = TypeAdapter(
                hints.get(key, Any), config=ConfigDict(coerce_numbers_to_str=True)
            )
            typed[key] = adapter.validate_python(value)
        except PydanticUserError:
            continue  # an object, not plain data
        except ValidationError as error:
            raise problem_of(error, f"{group}.{key}") from None
    return typed
