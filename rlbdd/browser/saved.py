"""Cookies and storage of a session that a person signed in to, as for single sign-on.

The file is Playwright's `storageState`, to which we add `format` and `sessionStorage`.
"""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError, model_validator

from rlbdd.core.documents import Unreadable, json_value
from rlbdd.core.errors import UsageError
from rlbdd.core.formats import FORMAT, Format, of_known_format
from rlbdd.core.text_files import MARK, SAVED_BYTES, read_exactly
from rlbdd.core.whole_files import write_whole


class Cookie(BaseModel):
    name: str
    value: str
    domain: str
    path: str = "/"
    expires: float = -1  # seconds since 1970; -1: with the session
    httpOnly: bool = False
    secure: bool = False
    sameSite: Literal["Strict", "Lax", "None"] = "Lax"


class StorageItem(BaseModel):
    name: str
    value: str


class KeyedByPath(BaseModel):
    name: str
    keyPath: str | None = None
    keyPathArray: list[str] | None = None


class Index(KeyedByPath):
    multiEntry: bool = False
    unique: bool = False


class ObjectStore(KeyedByPath):
    autoIncrement: bool = False
    indexes: list[Index] = []
    # Each has `value` or `valueEncoded`. Without a key path, it also has `key` or `keyEncoded`.
    records: list[dict[str, Any]] = []


class Database(BaseModel):
    name: str
    version: int = Field(1, ge=1)
    stores: list[ObjectStore] = []


class Storage(BaseModel):
    origin: str
    localStorage: list[StorageItem] = []
    sessionStorage: list[StorageItem] = []
    indexedDB: list[Database] = []
    lostKeys: int = Field(0, exclude=True)  # cryptographic ones, which the browser keeps to itself

    @property
    def is_empty(self) -> bool:
        return not (self.localStorage or self.sessionStorage or self.indexedDB)


class SavedSession(BaseModel):
    format: Format = FORMAT
    cookies: list[Cookie] = []
    origins: list[Storage] = []

    @model_validator(mode="after")
    def _holds_something(self) -> "SavedSession":
        if not self.cookies and not self.origins:
            raise ValueError("it is empty")
        return self


def read_session(path: Path) -> SavedSession:
    remedy = "make one with `rlbdd sign-in URL --save FILE`"
    try:
        stated = json_value(read_exactly(path, SAVED_BYTES)[0].lstrip(MARK))
        return SavedSession.model_validate(of_known_format(stated, path))
    except (ValidationError, Unreadable):  # their messages would quote the cookies
        raise UsageError(f"{path} is not a saved session: {remedy}.") from None


def write_session(path: Path, saved: SavedSession) -> None:
    """It is as good as a password, so only its owner may read it."""
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not a plain file: choose another.")
    try:
        text = json.dumps(saved.model_dump(exclude_none=True), indent=1)
        write_whole(path.resolve(), text + "\n", mode=0o600)
    except OSError as error:
        raise UsageError(f"Cannot write {path} ({error.strerror}): choose another.") from None
