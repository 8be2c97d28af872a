"""Settings and files as pydantic models, with errors that name the key and a remedy."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from rlbdd.core.errors import UsageError


class Strict(BaseModel):
    """Settings in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


Schema = TypeVar("Schema", bound=Strict)


def problem_of(error: ValidationError, prefix: str) -> UsageError:
    first = error.errors()[0]
    key = ".".join([*filter(None, [prefix]), *map(str, first["loc"])])
    if first["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return UsageError(f"There is no setting {key}: correct its name, or remove it.")
    if first["type"].startswith("missing"):
        return UsageError(f"{key} is missing: add it.")
    if key.startswith("access.headers"):  # its value may be a secret
        return UsageError(f"{key} cannot be sent: write a header as NAME: VALUE, in ASCII.")
    return UsageError(f"{key}={first['input']!r} will not do: {first['msg'].lower()}.")


def checked(model: type[Schema], values: Any, prefix: str = "") -> Schema:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise problem_of(error, prefix) from None
