"""The shapes that replies must have, and reading one out of what a model wrote."""

import json
import re
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

_THINKING = re.compile(r"<think>.*?</think>", re.DOTALL)
_LONGEST = 300


def _printable(text: str) -> str:
    """Also takes out the characters that stand for the password and {unique} in a value."""
    return "".join(each if each.isprintable() else " " for each in text).strip()


# An endpoint that holds its model to the schema also keeps it from rambling.
Words = Annotated[str, AfterValidator(_printable), Field(json_schema_extra={"maxLength": _LONGEST})]


class Reply(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


AnyReply = TypeVar("AnyReply", bound=Reply)


def schema_of(shape: type[Reply], **narrowed: dict[str, Any]) -> dict[str, Any]:
    """In the strict form that endpoints take. `narrowed` adds to the properties of those names."""

    def strict(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        kept = {key: strict(each) for key, each in part.items() if key not in ("title", "default")}
        if properties := part.get("properties"):
            kept["properties"] = {
                name: strict(each) | narrowed.get(name, {}) for name, each in properties.items()
            }
            kept |= {"required": list(properties), "additionalProperties": False}
        return kept

    return dict(strict(shape.model_json_schema()))


def read_reply(content: str, shape: type[AnyReply]) -> AnyReply:
    """Its first JSON object, whatever prose or fence is around it. Raises a ValueError."""
    content, found = _THINKING.sub("", content), None
    with suppress(ValueError, RecursionError):
        found, _ = json.JSONDecoder(strict=False).raw_decode(content, content.index("{"))
    if found is None:
        raise ValueError("it holds no whole JSON object")
    try:
        return shape.model_validate(found)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
