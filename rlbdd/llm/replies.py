"""The shapes that replies must have, and reading one out of what a model wrote."""

import json
import re
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

_OPENING = re.compile(r"\s*(```\w*\s*)?(?=\{)")  # of a reply that begins with its object
_LONGEST = 300


def _printable(text: str) -> str:
    """Also takes out the characters that stand for the password and {unique} in a value."""
    return "".join(each if each.isprintable() else " " for each in text).strip()


# An endpoint that holds its model to the schema also keeps it from rambling.
ReplyText = Annotated[
    str, AfterValidator(_printable), Field(json_schema_extra={"maxLength": _LONGEST})
]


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


def _without_thoughts(content: str) -> str:
    """A chat template may open them itself, so that the reply has only the closing tag."""
    while "</think>" in content and not _is_whole(content):
        content = content.partition("</think>")[2]
    return content if _is_whole(content) else content.partition("<think>")[0]


def _is_whole(content: str) -> bool:
    """Whether it is one object and no more, in which a tag is only a quotation."""
    with suppress(ValueError, RecursionError):
        opening = _OPENING.match(content)
        return bool(opening and json.loads(content[opening.end() :].rstrip("` \n"), strict=False))
    return False


def read_reply(content: str, shape: type[AnyReply], is_cut: bool = False) -> AnyReply:
    """Its first JSON object, whatever prose or fence is around it. Raises a ValueError.

    In a reply that was cut off, an object after prose may be a draft among unfinished thoughts.
    """
    content, found = _without_thoughts(content), None
    with suppress(ValueError, RecursionError):
        if not is_cut or _OPENING.match(content):
            found, _ = json.JSONDecoder(strict=False).raw_decode(content, content.index("{"))
    if found is None:
        raise ValueError("it holds no whole JSON object")
    try:
        return shape.model_validate(found)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
