"""What each command does with the composed configuration."""

import argparse
import os
import shlex
import signal
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rlbdd.config import launch
from rlbdd.console import say
from rlbdd.errors import GoalMissed, UsageError
from rlbdd.run.settings import Settings, build_site, checked
from rlbdd.sites.base import checked_url


def _run_job(config: dict[str, Any], choices: dict[str, str], out: Path) -> None:
    from rlbdd.run.runner import run

    if not run(config, choices, out):
        raise GoalMissed


def run(arguments: Sequence[str]) -> None:
    launch(_run_job, arguments)


def explore(options: argparse.Namespace) -> None:
    """The flags go straight into the settings: Hydra's grammar would misread a sentence."""
    url = checked_url(options.url)
    if malformed := [
        each for each in options.data if not each.partition("=")[0].strip() or "=" not in each
    ]:
        raise UsageError(f"--data {malformed[0]} cannot be read: write it as LABEL=VALUE.")
    data = {
        label.strip(): value for label, _, value in (each.partition("=") for each in options.data)
    }
    until = {"text": options.until, "url": options.until_url, "element": options.until_element}
    top = {"goal": options.goal, "budget": options.budget, "first": options.first or None}

    def given(values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value is not None}

    def job(config: dict[str, Any], choices: dict[str, str], out: Path) -> None:
        config |= given(top)
        config["site"] |= given({"url": url, "user": options.user})
        config["until"] |= given(until)
        config["data"] |= data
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
