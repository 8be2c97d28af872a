"""Whatever order a window's events come in, reading them loses no write and ends in steps."""

import json
from dataclasses import asdict
from random import Random

import pytest

from rlbdd.bdd.phrases import phrase, read
from rlbdd.browser.access import Access
from rlbdd.browser.clues import Clues
from rlbdd.browser.page import Happenings, Request
from rlbdd.browser.person.moves import moves_in
from rlbdd.browser.person.steps import steps_of
from rlbdd.browser.person.watching import Event
from rlbdd.browser.windows import Window

SITE = "http://127.0.0.1:9"
CONTROLS = [
    {"role": "link", "name": "Home", "href": f"{SITE}/", "hovers": True},
    {"role": "button", "name": "Save", "submits": True},
    {"role": "button", "name": "", "row": ["Acme"], "drags": True},
    {"role": "textbox", "name": "Name"},
    {"role": "textbox", "name": "Notes", "input_type": "textarea"},
    {"role": "textbox", "name": "Price", "widget": "cell", "doubles": True, "row": ["Acme"]},
    {"role": "combobox", "name": "City"},
    {"role": "option", "name": "Leeds", "floating": True},
    {"role": "select", "name": "Size"},
    {"role": "file", "name": "Photo"},
    {"role": "checkbox", "name": "Gift"},
    {"role": "frame", "name": ""},
]
CLUES = {key: [] for key, it in asdict(Clues()).items() if it == ()}
KEYS = ("Enter", "Tab", "Escape", "Space", "Control+v", "a", "AudioVolumeUp")
KINDS = (
    "settled", "press", "press", "release", "twice", "key", "marked", "activation", "field",
    "entry", "answered", "by the page", "leaving", "arrived", "opened", "closed", "sent",
    "happened",
)  # fmt: skip


def any_log(dice):
    windows = [Window("first", has_page=True), Window("other", has_page=True)]
    log, sent = [Event("arrived", windows[0], {"is_new": True})], []
    for kind in ("settled", *dice.choices(KINDS, k=40)):
        shown = [
            {**each, "ref": ref, "value": dice.choice(["", "Leeds"])}
            for ref, each in enumerate(CONTROLS, 1)
            if dice.random() < 0.85
        ]
        url = SITE + dice.choice(["/", "/", "/", "/other"])
        page = {"url": url, "subject": [], "elements": shown, "notices": [], "clues": CLUES}
        write = Request("POST", f"{SITE}/{len(log)}", 0)
        sent += [write] * (kind == "sent")
        told = {
            **{key: [dice.randint(1, 13)] for key in ("refs", "hovered", "focused")},
            **{key: dice.random() < 0.2 for key in ("has_moved", "has_wheeled", "is_framed")},
            **{key: dice.random() < 0.5 for key in ("is_entered", "agrees", "is_new")},
            "is_by_the_page": dice.random() < 0.5,
            "page": json.dumps(page),
            "button": dice.choice([0, 0, 0, 2]),
            "key": dice.choice(KEYS),
            "texts": dice.choice([[], [""], ["Leeds"], ['a "b"', "c"]]),
            "text": "",
            "url": url,
            "way": dice.choice(["reload", "historySameDocument", "differentDocument"]),
            "request": write,
            "happenings": Happenings(),
        }
        is_other = kind in ("opened", "closed") or (log[1:] and dice.random() < 0.05)
        log.append(Event(kind, windows[bool(is_other)], told))
    return log, sent


@pytest.mark.parametrize("seed", range(4))
def test_any_log_gives_steps_that_read_back_and_keep_every_write(seed):
    dice = Random(seed)
    for _ in range(100):
        log, sent = any_log(dice)
        route, gaps = steps_of(moves_in(log, Access(SITE)))
        for outcome in route[1:]:
            assert phrase(*read(phrase(outcome.action))) == phrase(outcome.action)
        kept = sorted(each.url for outcome in route for each in outcome.writes)
        assert kept == sorted(each.url for each in sent) or any("was used" in it for it in gaps)
