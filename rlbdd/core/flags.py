"""Flags that several commands share. Nothing heavy is imported, so that help is instant."""

import argparse
from collections.abc import Sequence
from typing import Any, NoReturn

from rlbdd.core.errors import UsageError

REPEATED: dict[str, Any] = {"action": "append", "default": []}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}: see `{self.prog} --help`.")


def add_getting_in(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("getting in").add_argument
    add("--session", metavar="FILE", help="cookies and storage from `rlbdd sign-in`")
    add(
        "--header", metavar="'NAME: VALUE'", help="sent to the site; also RLBDD_HEADERS", **REPEATED
    )
    add("--insecure", action="store_true", help="accept self-signed certificates")


def add_browser(parser: argparse.ArgumentParser) -> None:
    """With `add_getting_in` and a `url`, these are what `Setup.from_flags` reads."""
    add = parser.add_argument_group("the browser").add_argument
    add("--browser", choices=("chrome", "firefox"), default="chrome")
    add("--grid", metavar="URL", help="a Selenium Grid that supplies it")
    add("--visible", action="store_true", help="show its window")
    add("--timeout", metavar="SECONDS", type=positive, default=10.0, help="that a step may wait")
    add("--rate", metavar="N", type=positive, help="at most N requests a second, on average")


def positive(text: str) -> float:
    if not 0 < (number := float(text)) < float("inf"):
        raise ValueError(text)
    return number


def pairs(flag: str, given: Sequence[str], separator: str, form: str) -> dict[str, str]:
    split = [each.partition(separator) for each in given]
    if not all(name.strip() and found for name, found, _ in split):
        raise UsageError(f"A {flag} cannot be read: write it as {form}.")
    return {name.strip(): value for name, _, value in split}


def given_headers(options: argparse.Namespace) -> dict[str, str]:
    given = pairs("--header", options.header, ":", "'NAME: VALUE'")
    return {name: value.strip() for name, value in given.items()}
