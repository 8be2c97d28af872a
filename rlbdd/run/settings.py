"""The composed configuration, checked and turned into objects."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar, get_type_hints

from hydra.utils import get_object
from pydantic import (
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    PydanticUserError,
    TypeAdapter,
    ValidationError,
)

from rlbdd.errors import UsageError
from rlbdd.goal.task import Strict
from rlbdd.llm.settings import ModelSettings, ReviewSettings
from rlbdd.sites import Site

Model = TypeVar("Model", bound=Strict)
TASK_KEYS = ("tasks", "default_task")


class EpisodeLimits(Strict):
    patience: PositiveInt
    limit: PositiveInt
    outage: NonNegativeFloat


class GuardSettings(Strict):
    allow: list[str]
    avoid: list[str]
    read_only: bool
    requests: list[str]
    rate: PositiveFloat | None
    confirmed: bool


class AccessSettings(Strict):
    session: str | None
    insecure: bool
    headers: dict[
        Annotated[str, Field(pattern=r"^[\w-]+$")], Annotated[str, Field(pattern=r"^[ -~]*$")]
    ]


class DefectSettings(Strict):
    audit: bool | None
    share: float = Field(ge=0, lt=1)
    outside_links: bool
    known: str | None
    fail_on: Literal["low", "medium", "high"] | None


class Tracking(Strict):
    enabled: bool
    uri: str | None
    experiment: str


class Settings(Strict):
    """conf/config.yaml, which says what each key is for."""

    site: dict[str, Any]
    agent: dict[str, Any]
    encoder: dict[str, Any]
    reward: dict[str, Any]
    browser: dict[str, Any]
    oracles: dict[str, dict[str, Any] | None]
    task: str | None
    goal: str | None
    goals: str | None
    sites: str | None
    until: dict[str, Any]
    infer: bool
    use_reserved: bool
    out: str
    start: str | list[str] | None
    data: dict[str, Any]
    seed: NonNegativeInt
    budget: PositiveInt
    first: bool
    enough: PositiveInt | None
    routes: NonNegativeInt
    writes: NonNegativeInt
    evaluate: bool
    greedy: bool
    instances: NonNegativeInt
    replays: NonNegativeInt
    checkpoint: str | None
    pretrained: bool
    study: str | None
    variant: str | None
    max_candidates: int = Field(ge=8)
    defects: DefectSettings
    episode: EpisodeLimits
    guards: GuardSettings
    access: AccessSettings
    model: ModelSettings
    review: ReviewSettings
    mlflow: Tracking


def _problem(error: ValidationError, prefix: str) -> UsageError:
    first = error.errors()[0]
    key = ".".join([*filter(None, [prefix]), *map(str, first["loc"])])
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return UsageError(f"There is no setting {key}: correct its name, or remove it.")
    if first["type"].startswith("missing"):
        return UsageError(f"{key} is missing: add it.")
    if key.startswith("access.headers"):  # its value may be a secret
        return UsageError(f"{key} cannot be sent: write a header as NAME: VALUE, in ASCII.")
    return UsageError(f"{key}={first['input']!r} will not do: {first['msg'].lower()}.")


def checked(model: type[Model], values: Any, prefix: str = "") -> Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise _problem(error, prefix) from None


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
            raise _problem(error, f"{group}.{key}") from None
    return typed


def build_site(settings: Settings, choice: str) -> Site:
    """A site file needs no `_target_` or `name` for a site that is already running."""
    config = {key: value for key, value in settings.site.items() if key not in TASK_KEYS}
    if "_target_" not in config:
        config |= {"_target_": "rlbdd.sites.Site", "name": config.get("name") or choice}
    site: Site = build("site", config)
    return site
