"""What each command does with the composed configuration."""

import argparse
import os
import shlex
import signal
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rlbdd.browser.access import Access
from rlbdd.config import launch
from rlbdd.console import say
from rlbdd.errors import GoalMissed, UsageError
from rlbdd.run.settings import Settings, build, build_site, checked
from rlbdd.sites.base import checked_url


def _run_job(config: dict[str, Any], choices: dict[str, str], out: Path) -> None:
    from rlbdd.run.runner import run

    if not run(config, choices, out):
        raise GoalMissed


def run(arguments: Sequence[str]) -> None:
    flags = {"--yes": "guards.confirmed=true", "--read-only": "guards.read_only=true"}
    rest = [each for each in arguments if each not in flags]
    # Hydra takes its overrides in one stretch.
    last = max(
        (index + 1 for index, each in enumerate(rest) if "=" in each and each[0] != "-"),
        default=len(rest),
    )
    launch(
        _run_job,
        [*rest[:last], *(flags[each] for each in arguments if each in flags), *rest[last:]],
    )


def _pairs(flag: str, given: Sequence[str], separator: str, form: str) -> dict[str, str]:
    pairs = [each.partition(separator) for each in given]
    if not all(name.strip() and found for name, found, _ in pairs):
        raise UsageError(f"A {flag} cannot be read: write it as {form}.")
    return {name.strip(): value for name, _, value in pairs}


def _lay_over(config: dict[str, Any], given: Mapping[str, Any]) -> None:
    """Flags that were left out change nothing, and lists add up."""
    for key, value in given.items():
        if isinstance(value, Mapping) and isinstance(config.get(key), dict):
            _lay_over(config[key], value)
        elif isinstance(value, list) and isinstance(config.get(key), list):
            config[key] += value
        elif value is not None and value is not False:
            config[key] = value


def explore(options: argparse.Namespace) -> None:
    """The flags go straight into the settings: Hydra's grammar would misread a sentence."""
    url = checked_url(options.url)
    headers = _pairs("--header", options.header, ":", "'NAME: VALUE'")
    given = {
        "goal": options.goal,
        "budget": options.budget,
        "first": options.first,
        "site": {"url": url, "user": options.user},
        "until": {
            "text": options.until,
            "url": options.until_url,
            "element": options.until_element,
        },
        "data": _pairs("--data", options.data, "=", "LABEL=VALUE"),
        "guards": {
            "allow": options.allow,
            "avoid": options.avoid,
            "read_only": options.read_only,
            "requests": options.allow_request,
            "rate": options.rate,
            "confirmed": options.yes,
        },
        "access": {
            "session": options.session,
            "insecure": options.insecure,
            "headers": {name: value.strip() for name, value in headers.items()},
        },
    }

    def job(config: dict[str, Any], choices: dict[str, str], out: Path) -> None:
        _lay_over(config, given)
        if choices["site"] == "web":
            choices["site"] = str(urlsplit(url).hostname)
        _run_job(config, choices, Path(options.out) if options.out else out)

    names_site = any(each.startswith("site=") for each in options.settings)
    launch(
        job,
        [
            *(["--config-dir", options.config_dir] if options.config_dir else []),
            *([] if names_site else ["site=web"]),
            *(["hydra.run.dir=" + os.curdir] if options.out else []),
            *options.settings,
        ],
    )


def sign_in(options: argparse.Namespace) -> None:
    from rlbdd.browser.by_hand import save_session

    url = checked_url(options.url)

    def job(config: dict[str, Any], _: dict[str, str], __: Path) -> None:
        settings = checked(Settings, config)
        browser = build("browser", settings.browser)
        browser.access = Access(url, None, None, settings.access.headers, settings.access.insecure)
        save_session(browser, url, Path(options.save))

    visible = (
        []
        if any("browser.headless" in each for each in options.settings)
        else ["++browser.headless=false"]
    )
    launch(job, ["site=web", "hydra.run.dir=" + os.curdir, *visible, *options.settings])


def serve(arguments: Sequence[str]) -> None:
    def job(config: dict[str, Any], choices: dict[str, str], _: Path) -> None:
        with build_site(checked(Settings, config), choices["site"]) as site:
            if not site.serve_command:
                raise UsageError(
                    "That site is not one that rlbdd starts: try site=ledger or site=oscar."
                )
            # A password from the environment is the user's own, and is not repeated.
            known = "RLBDD_PASSWORD" in os.environ or not site.password
            password = "" if known else f"RLBDD_PASSWORD={shlex.quote(str(site.password))} "
            say(
                f"{site.name} is at {site.url}, with the user {site.user}. Ctrl-C stops it.", "bold"
            )
            say(f"Replay a run: {password}behave RUN_FOLDER/features -D base_url={site.url}")
            signal.pause()

    launch(job, ["hydra.run.dir=" + os.curdir, *arguments])
