"""Explores each address of a file into a folder of its own."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from rlbdd.browser.access import all_headers
from rlbdd.browser.urls import checked_url, origin
from rlbdd.config.order import Order
from rlbdd.config.settings import Settings
from rlbdd.core.consent import ask_consent
from rlbdd.core.console import counted, say, short_path, warn
from rlbdd.core.errors import ModelDown, UsageError
from rlbdd.core.output import file_name_for
from rlbdd.core.privacy import NAMES_A_SECRET, hide, keep_out, tokens_in, without_tokens
from rlbdd.core.schemas import checked
from rlbdd.core.text_files import read_text
from rlbdd.run.folder import RunFolder
from rlbdd.run.hunt.reports import Reports
from rlbdd.run.plan import Plan
from rlbdd.run.runner import run

_TOLD = ("goal_reached", "actions", "defects", "notes", "opinions", "model")


def read_sites(path: Path) -> list[str]:
    """Each address once. Blank lines, and those that begin with #, are left out."""
    addresses = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        address = line.strip().rstrip(",;\t").strip("\"'“” ")
        if address and not address.startswith("#"):
            keep_out(tokens_in(address))
            try:
                addresses.append(checked_url(address))
            except UsageError as error:
                raise UsageError(f"{path}:{number}: {error}") from None
    if not addresses:
        raise UsageError(f"{path} has no address: write one on each line.")
    return list(dict.fromkeys(addresses))


def run_sites(order: Order) -> bool:
    """A site that is down costs only its own run, and a finished one is not run again."""
    orders, rows, passed = _orders(order), list[dict[str, Any]](), True
    whole = RunFolder(Path(order.out))
    for number, (url, each) in enumerate(orders.items(), 1):
        say(f"\nSite {number} of {len(orders)}: {url}", "bold")
        folder, error = RunFolder(Path(each.out)), ""
        is_kept = folder.holds_finished_run(Plan.of(each).recorded)
        try:
            passed &= _has_passed(folder, each) if is_kept else run(each).passed
        except ModelDown:
            raise
        except UsageError as failure:
            warn(error := hide(str(failure)))
            with suppress(OSError):
                folder.path.rmdir()
        summary = {} if error else folder.read_json("summary.json")
        about = {"url": without_tokens(url), "folder": folder.path.name, "error": error}
        rows.append(about | {key: summary.get(key) for key in _TOLD})
        whole.write_json("sites.json", {"sites": rows})
        if summary.get("interrupted"):
            break
    say()
    for row in rows:
        found = f"{counted(row['defects'], 'defect')}, {counted(row['opinions'], 'opinion')}"
        say(f"{row['url']}  {'not explored' if row['error'] else found}")
    say(f"Results     {short_path(whole.path / 'sites.json')}")
    if lost := [row["url"] for row in rows if row["error"]]:
        raise UsageError(f"{counted(len(lost), 'site')} could not be explored: {', '.join(lost)}.")
    return passed and len(rows) == len(orders)


def _has_passed(folder: RunFolder, order: Order) -> bool:
    say("It was explored before, with these settings, and is kept.")
    summary, reports = folder.read_json("summary.json"), folder.read_json("defects.json")
    is_bad = Reports(reports["defects"]).reach(order.config["defects"]["fail_on"])
    return bool(summary["scenarios"] or not summary["goal"]) and not is_bad


def _orders(order: Order) -> dict[str, Order]:
    """Checked, all of them, before the first begins."""
    settings = checked(Settings, order.config)
    if order.sweep or settings.goals:
        raise UsageError("A list of sites is no part of a sweep or a suite: drop -m and --goals.")
    addresses, orders = read_sites(Path(str(settings.sites))), dict[str, Order]()
    user = settings.site.get("user") if order.choices["site"] == "web" else None
    has_secrets = user or all_headers(settings.access.headers) or settings.access.session
    has_secrets = has_secrets or any(
        NAMES_A_SECRET.search(f"{label} {text}") or text == os.environ.get("RLBDD_PASSWORD")
        for label, text in settings.data.items()
    )
    if has_secrets and len(set(map(origin, addresses))) > 1:
        raise UsageError(
            "Every listed site would get the password, headers or session: "
            "explore the sites that need them one by one."
        )
    for address in addresses:
        if not (settings.guards.read_only or settings.guards.confirmed):
            ask_consent(address, False, "exploring", "--read-only")
        parts = urlsplit(without_tokens(address))
        name = file_name_for(f"{parts.netloc} {parts.path} {parts.query} {parts.fragment}")
        is_taken = any(Path(each.out).name == name for each in orders.values())
        config = order.config | {
            "sites": None,
            "memory": settings.memory and str(Path(settings.memory, name)),
            "site": {"url": address, "user": user, "name": parts.netloc},
            "guards": order.config["guards"] | {"confirmed": True},
        }
        out = str(Path(order.out, f"{name}_{len(orders) + 1}" if is_taken else name))
        orders[address] = order.model_copy(update={"config": config, "out": out})
        Plan.of(orders[address]).check_parts()
    return orders
