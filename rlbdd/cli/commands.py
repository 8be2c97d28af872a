"""What each command does with the composed configuration."""

import argparse
import os
import re
import shlex
import signal
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from hydra.core.override_parser.types import Quote, QuotedString

from rlbdd.browser.access import Access, all_headers
from rlbdd.browser.urls import checked_url
from rlbdd.config.building import build
from rlbdd.config.order import Order
from rlbdd.config.privacy import refuse_secret_settings
from rlbdd.config.settings import Settings
from rlbdd.core.console import counted, say
from rlbdd.core.errors import GoalMissed, UsageError
from rlbdd.core.flags import given_headers, pairs
from rlbdd.core.output import claimed
from rlbdd.core.schemas import checked
from rlbdd.run.plan import build_site
from rlbdd.sweeps.benchmark import Benchmark
from rlbdd.sweeps.jobs import attempt
from rlbdd.sweeps.launching import launch
from rlbdd.sweeps.study import orders, read_study
from rlbdd.sweeps.tally import tally


def _run_job(order: Order, arguments: Sequence[str]) -> None:
    sites, goals = order.config.get("sites"), order.config.get("goals")
    if order.sweep and not (sites or goals):
        return attempt(order)
    from rlbdd.run.runner import run
    from rlbdd.suite.command import run_suite
    from rlbdd.suite.proposals.command import propose
    from rlbdd.suite.sites import run_sites

    with claimed(Path(order.out)):
        if sites or goals:
            passed = run_sites(order) if sites else run_suite(order)
        else:
            passed, _, exploration = run(order)
            if not exploration.loop.maze.task.goal:
                propose(exploration, arguments)
    if not passed:
        raise GoalMissed
    return None


def run(arguments: Sequence[str]) -> None:
    flags = {"--yes": "guards.confirmed=true", "--read-only": "guards.read_only=true"}
    rest = [each for each in arguments if each not in flags]
    # Hydra takes its overrides in one stretch.
    last = max(
        (index + 1 for index, each in enumerate(rest) if "=" in each and each[0] != "-"),
        default=len(rest),
    )
    launch(
        partial(_run_job, arguments=["run", *arguments]),
        [*rest[:last], *(flags[each] for each in arguments if each in flags), *rest[last:]],
    )


def _lay_over(config: dict[str, Any], given: Mapping[str, Any]) -> None:
    """Flags that were left out change nothing, and lists add up."""
    for key, value in given.items():
        if isinstance(value, Mapping) and isinstance(config.get(key), dict):
            _lay_over(config[key], value)
        elif isinstance(value, list) and isinstance(config.get(key), list):
            config[key] += value
        elif value is not None and value is not False:
            config[key] = value


def explore(
    options: argparse.Namespace, run_job: Callable[[Order, Sequence[str]], None] = _run_job
) -> None:
    """The flags go straight into the settings: Hydra's grammar would misread a sentence."""
    sites = options.url if "://" not in options.url and Path(options.url).is_file() else None
    url = "" if sites else checked_url(options.url)
    given = {
        "sites": sites,
        "review": {"enabled": options.review},
        "goal": options.goal,
        "goals": options.goals,
        "budget": options.budget,
        "first": options.first,
        "site": {"url": url, "user": options.user, "reset_command": options.reset},
        "verify": options.verify,
        "after": options.after,
        "memory": options.memory,
        "until": {
            "text": options.until,
            "url": options.until_url,
            "element": options.until_element,
            "download": options.until_download,
        },
        "data": pairs("--data", options.data, "=", "LABEL=VALUE"),
        "guards": {
            "allow": options.allow,
            "avoid": options.avoid,
            "read_only": options.read_only,
            "requests": options.allow_request,
            "rate": options.rate,
            "confirmed": options.yes,
            "disposable": options.disposable,
        },
        "defects": {
            "audit": options.audit,
            "outside_links": options.outside_links,
            "known": options.known,
            "fail_on": options.fail_on,
        },
        "access": {
            "session": options.session,
            "insecure": options.insecure,
            "headers": given_headers(options),
        },
    }

    def job(order: Order) -> None:
        _lay_over(order.config, given)
        if order.choices["site"] == "web" and url:
            order.choices["site"] = str(urlsplit(url).hostname)
        run_job(order.model_copy(update={"out": options.out or order.out}), options.arguments)

    names_site = any(each.startswith("site=") for each in options.settings)
    keys = {each.partition("=")[0] for each in options.settings}
    has_goal = options.goal is not None or options.goals is not None
    rewards_covering = not (has_goal or keys & {"site", "task", "goal", "goals", "reward"})
    launch(
        job,
        [
            *(["--config-dir", options.config_dir] if options.config_dir else []),
            *(["reward=[curiosity,defects]"] if rewards_covering else []),
            *([] if names_site else ["site=web"]),
            *(["hydra.run.dir=" + os.curdir] if options.out else []),
            *options.settings,
        ],
    )


def record(options: argparse.Namespace) -> None:
    def job(order: Order, _: Sequence[str]) -> None:
        from rlbdd.run.recording.run import record

        with claimed(Path(order.out)):
            if not record(order).passed:
                raise GoalMissed

    checked_url(options.url)
    keys = {each.partition("=")[0] for each in options.settings}
    has_goal = options.goal is not None or bool(keys & {"goal", "task"})
    # With no goal, no agent acts, and this one loads no network.
    usual = ["first=true", "budget=100"] if has_goal else ["agent=random", "defects.audit=false"]
    options.settings[:0] = [each for each in usual if each.partition("=")[0] not in keys]
    explore(options, job)


def study(options: argparse.Namespace) -> None:
    """Hydra sweeps over the runs' numbers, so that each of its launchers can run a study."""
    file = Path(options.file)
    stated, benchmark = read_study(file).only(options.seeds), None
    default_out = Path("runs", file.stem)
    launching = [each for each in options.settings if re.match(r"[+~]*hydra[./]", each)]
    overrides = [each for each in options.settings if each not in launching]
    if stated.benchmark:
        split = options.split or "dev"
        benchmark = Benchmark(file.parent / stated.benchmark, split)
        stated = stated.model_copy(update={"sites": benchmark.sites})
        default_out, overrides = default_out / split, [*overrides, *benchmark.settings]
    elif options.split:
        raise UsageError(f"{file} names no `benchmark`, so it has no splits: drop --split.")
    sweep = Path(options.out or default_out).resolve()
    config_dir = options.config_dir or (stated.config_dir and str(file.parent / stated.config_dir))
    planned = list(orders(stated, file.stem, sweep, overrides, config_dir))
    if benchmark:
        benchmark.check(planned)
    if "submitit" in "".join(launching):
        refuse_secret_settings(planned)
    if options.jobs < 1:
        raise UsageError("--jobs must be 1 or more.")
    if options.jobs > 1:
        launching = ["hydra/launcher=joblib", f"hydra.launcher.n_jobs={options.jobs}", *launching]

    def job(order: Order) -> None:
        own = planned[order.config["seed"]].model_copy(update={"launch": order.launch})
        (benchmark.attempt if benchmark else attempt)(own)

    with ExitStack() as claims:
        for seed in stated.seeds:  # machines may share a folder, each with seeds of its own
            claims.enter_context(claimed(sweep, f"-{seed}"))
        say(f"{file.stem}: {counted(len(planned), 'run')}")
        launch(
            job,
            [
                "-m",
                *(["--config-dir", config_dir] if config_dir else []),
                "site=web",
                f"seed=range({len(planned)})",
                f"out={QuotedString(str(sweep), Quote.single).with_quotes()}",
                *launching,
            ],
            partial(benchmark.report, planned) if benchmark else tally,
        )


def sign_in(options: argparse.Namespace) -> None:
    from rlbdd.browser.by_hand import save_session

    url = checked_url(options.url)

    def job(order: Order) -> None:
        settings = checked(Settings, order.config)
        browser = build("browser", settings.browser)
        headers = all_headers(settings.access.headers)
        browser.access = Access(url, headers=headers, insecure=settings.access.insecure)
        save_session(browser, url, Path(options.save))

    visible = (
        []
        if any("browser.headless" in each for each in options.settings)
        else ["++browser.headless=false"]
    )
    launch(job, ["site=web", "hydra.run.dir=" + os.curdir, *visible, *options.settings])


def serve(arguments: Sequence[str]) -> None:
    def job(order: Order) -> None:
        with build_site(checked(Settings, order.config), order.choices["site"]) as site:
            if not site.serve_command:
                raise UsageError(
                    "That site is not one that rlbdd starts: try site=ledger or site=oscar."
                )
            # A password from the environment is the user's own, and is not repeated.
            known = "RLBDD_PASSWORD" in os.environ or not site.password
            password = "" if known else f"RLBDD_PASSWORD={shlex.quote(str(site.password))} "
            account = f", with the user {site.user}" if site.user else ""
            say(f"{site.name} is at {site.url}{account}. Ctrl-C stops it.", "bold")
            say(f"Replay a run: {password}behave RUN_FOLDER/features -D base_url={site.url}")
            signal.pause()

    launch(job, ["hydra.run.dir=" + os.curdir, *arguments])
