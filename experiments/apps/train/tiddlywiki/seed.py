"""The notebook of an amateur theatre."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

SETUP = {
    "plugins": ["tiddlywiki/tiddlyweb", "tiddlywiki/filesystem"],
    "themes": ["tiddlywiki/vanilla", "tiddlywiki/snowwhite"],
}
PRODUCTIONS = ["The Winter Ferry", "The Winter Ferry (tour)", "A House of Clocks", "Salt and Ink"]
PEOPLE = {
    "Nora Quill": "wardrobe",
    "Nora Quinn": "front of house",
    "Sam Okafor": "acting",
    "Priya Nair": "lighting",
    "Tom Alder": "carpentry",
    "Ines Duarte": "directing",
    "Leo Marsh": "sound",
    "Wen Zhao": "the accounts",
}
SUPPLIERS = {
    "Harbour Fabrics Ltd": "stage drapes",
    "Harbour Fabrics": "cloth by the metre",
    "Brightside Lamps": "bulbs and gels",
    "Corner Print": "posters",
    "Oakley Paints": "scenic paint",
    "Wigs by Ruth": "wigs",
}
PROPS = {
    "Brass telescope": "loft",
    "Cardboard crown": "green room",
    "Fog machine": "wings",
    "Fog machine fluid": "workshop",
    "Gold curtain": "loft",
    "Gold curtain rope": "workshop",
    "Grandfather clock": "wings",
    "Leather suitcase": "costume room",
    "Paper lantern": "loft",
    "Paper lantern (large)": "loft",
    "Rocking chair": "workshop",
    "Ship's wheel": "boiler room",
    "Silver teapot": "green room",
    "Typewriter": "box office",
    "Velvet cloak": "costume room",
    "Velvet cape": "costume room",
    "Wooden oar": "wings",
}
JOBS = ["Book the van", "Move the piano", "Order programmes", "Repaint the flats", "Tune the piano"]
NOTES = {
    "Locking up": ("Building", "Check the side door, then set the alarm."),
    "Heating": ("Building", "The timer is behind the bar. Allow two hours for the hall."),
    "In case of a leak": ("Building", "The stopcock is under the third step of the cellar stairs."),
    "Water heater": ("Building", "Switch it off at the wall after the interval."),
    "First aid": ("Safety", "There is a kit in the wings and one in the box office."),
    "Fire exits": ("Safety", "Keep both aisles clear of scenery."),
    "Ladders": ("Safety", "Nobody climbs unless someone holds the foot."),
}
REHEARSALS = 60


def _page(title: str, text: str, *tags: str, **fields: str) -> dict[str, str]:
    listed = " ".join(f"[[{tag}]]" for tag in tags)
    return {"title": title, "text": text, "tags": listed, "type": "text/vnd.tiddlywiki", **fields}


def _table(tag: str, field: str) -> str:
    return (
        f"<table><tr><th>{tag}</th><th>{field.title()}</th></tr>"
        f'<$list filter="[tag[{tag}]!is[draft]sort[]]">'
        f'<tr><td><$link/></td><td><$view field="{field}"/></td></tr></$list></table>'
    )


def _links(tag: str) -> str:
    return f'<<list-links "[tag[{tag}]!is[draft]sort[]]">>'


def _pages() -> Iterator[dict[str, str]]:
    """The oldest first."""
    for title, (tag, text) in NOTES.items():
        yield _page(title, text, tag)
    for number, (title, goods) in enumerate(SUPPLIERS.items()):
        text = f"We buy {goods} here.\n\nPhone: {{{{!!phone}}}}"
        yield _page(title, text, "Supplier", phone=f"555 01{10 + number}")
    for title, craft in PEOPLE.items():
        email = f"{title.lower().replace(' ', '.')}@example.com"
        yield _page(title, "Looks after {{!!craft}}.", "Person", craft=craft, email=email)
    for number, (title, place) in enumerate(PROPS.items()):
        text = "Kept in the {{!!location}}.\n\nLender: {{!!lender}}\n\nBorrower: {{!!borrower}}"
        shows = [PRODUCTIONS[number // 3 % 4]] if number % 3 == 0 else []
        yield _page(title, text, "Prop", *shows, location=place, lender="", borrower="")
    for number in range(1, REHEARSALS + 1):
        text = f"We worked on act {number % 3 + 1} of [[{PRODUCTIONS[number % 4]}]]."
        yield _page(f"Rehearsal {number:02}", text, "Rehearsal")
    for title in PRODUCTIONS:
        yield _page(title, f"What this show needs:\n\n{_links(title)}", "Production")
    for title in JOBS:
        yield _page(title, "Before opening night.", "Job", status="open")
    box = '<$checkbox field="status" checked="done" unchecked="open"> <$link/></$checkbox>'
    lists = {
        "To do": f'<ul><$list filter="[tag[Job]sort[]]"><li>{box}</li></$list></ul>',
        "Productions": _links("Production"),
        "Props": _table("Prop", "location"),
        "People": _table("Person", "craft"),
        "Suppliers": _table("Supplier", "phone"),
        "Rehearsals": _links("Rehearsal"),
        "House notes": f"{_links('Building')}\n\n{_links('Safety')}",
    }
    for title, text in lists.items():
        yield _page(title, text)
    yield _page("Welcome", "\n".join(f"* [[{title}]]" for title in lists))
    yield _page("$:/DefaultTiddlers", "Welcome")
    yield _page("$:/config/SyncThrottleInterval", "100")
    yield _page("$:/SiteTitle", "Lantern Players")
    yield _page("$:/SiteSubtitle", "notes from backstage")


def write_wiki(folder: Path) -> None:
    (folder / "tiddlywiki.info").write_text(json.dumps(SETUP))
    (folder / "tiddlers").mkdir()
    for number, page in enumerate(_pages()):
        when = datetime(2024, 3, 1, 12) + timedelta(days=number // 6, minutes=number)
        page["created"] = page["modified"] = f"{when:%Y%m%d%H%M}00000"
        text = page.pop("text")
        head = "".join(f"{name}: {value}\n" for name, value in page.items())
        (folder / "tiddlers" / f"{number}.tid").write_text(f"{head}\n{text}", encoding="utf-8")
