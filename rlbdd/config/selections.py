"""What a study file and a training file share: which sites, tasks and settings to run."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from rlbdd.core.documents import naming
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import refuse_later_format
from rlbdd.core.schemas import Schema, checked
from rlbdd.core.text_files import read_text
from rlbdd.core.yaml_nodes import value_of, yaml_document

Name = Annotated[str, StringConstraints(pattern=r"^[\w.+ -]+$")]
Tasks = Literal["default", "unreserved", "reserved"] | Annotated[list[Name], Field(min_length=1)]


def read_selection_file(path: Path, model: type[Schema], kind: str, keys: str) -> Schema:
    with naming(path):
        stated = value_of(yaml_document(read_text(path), lambda keys: False))
    if not isinstance(stated, dict):
        raise UsageError(f"{path} is no {kind}: it needs {keys}.")
    refuse_later_format(stated.get("format"), path)
    try:
        return checked(model, stated)
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from None


def tasks_of(wanted: Tasks, site: dict[str, Any]) -> Sequence[str | None]:
    if isinstance(wanted, list):
        return wanted
    if wanted == "default":
        return [None]
    tasks = site.get("tasks") or {}
    found = [name for name in tasks if bool(tasks[name].get("reserved")) == (wanted == "reserved")]
    if not found:
        raise UsageError(f"A site of the study has no {wanted} tasks: name those that it has.")
    return found


def last_of_each(overrides: Sequence[str]) -> list[str]:
    return list({each.partition("=")[0]: each for each in overrides}.values())
