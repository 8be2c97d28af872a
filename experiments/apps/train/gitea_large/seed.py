"""More people, repositories, labels, milestones, issues and branches, through Gitea's API."""

import base64
import secrets
import sqlite3
from collections.abc import Callable
from itertools import product

import requests

from rlbdd.sites.gitea.seed import COLLEAGUE, OWNER

PEOPLE = [
    "Elena Rossi", "Kofi Mensah", "Marcus Webb", "Marcus Weber", "Nadia Petrov", "Nadia Petrova",
    "Sam Ortiz", "Yuki Tanaka",
]  # fmt: skip
SYSTEMS = ["billing", "catalogue", "courier", "loyalty", "returns", "warehouse"]
PARTS = ["api", "api-docs", "app", "deploy", "reports", "tests", "worker"]
LABELS = ["needs design", "needs design review", "performance", "question", "security"]
MILESTONES = ["Version 0.9", "Version 0.9.1", "Version 1.1", "Version 2"]
BRANCHES = ["gift-cards", "gift-cards-old", "gift-wrap", "release-1", "release-2"]
PAGES = ["Account", "Basket", "Category", "Checkout", "Help", "Orders", "Product", "Search"]
FAULTS = {
    "{} page is slow": "It has got worse since the last release.",
    "{} page has no focus ring": "Keyboard users cannot tell where they are.",
    "{} page overflows on phones": "The right edge is cut off.",
    "{} page shows wrong prices": "They are a penny out.",
    "Translate the {} page": "French first, then German.",
    "{} page lacks a title": "The browser's tab shows only the address.",
    "Add tests for the {} page": "Nothing covers it yet.",
}
OTHER_ISSUES = {
    5: ("Order e-mails are sent twice", "Customers get a duplicate a minute later."),
    11: ("Totals differ from the invoice", "Amounts in Swiss francs are rounded the wrong way."),
    23: ("Order e-mails lack the logo", "Only the plain text arrives."),
    37: ("Totals differ from the receipt", "Amounts in yen are shown with decimals."),
}
CLOSED = {4, 15, 21, 27, 33, 40, 42, 46}  # one for each of PEOPLE
REPOSITORY = f"repos/{OWNER}/storefront"

Send = Callable[..., None]


def seed(url: str, password: str, database: sqlite3.Connection, settle: Callable[[], None]) -> None:
    """`settle` waits for Gitea's queues."""
    with requests.Session() as api:
        api.auth, api.trust_env = (OWNER, password), False

        def send(path: str, method: str = "POST", by: str = OWNER, **fields: object) -> None:
            address = f"{url}/api/v1/{path}?sudo={by}"
            api.request(method, address, json=fields, timeout=120).raise_for_status()

        # Only an administrator may add people and write in their names.
        database.execute("UPDATE user SET is_admin = 1 WHERE name = ?", (OWNER,))
        add_people(send)
        add_issues(send)
        add_branches(send)
        for part, system in product(PARTS, SYSTEMS):
            send("user/repos", name=f"{system}-{part}", auto_init=True, readme="Default")
    settle()
    database.execute("UPDATE user SET is_admin = 0")
    # Looking at a diff, and signing in, would otherwise set these.
    database.execute("UPDATE user SET diff_view_style = 'unified', language = 'en-US'")
    database.execute("UPDATE notification SET status = 2")  # read
    # Lists go by these times, and ties would fall differently at each seeding.
    database.execute("UPDATE repository SET updated_unix = unixepoch() - id * 3600")
    database.execute("UPDATE issue SET created_unix = unixepoch() - (100 - id) * 3600")
    database.execute("UPDATE issue SET updated_unix = created_unix")


def login(person: str) -> str:
    return person.lower().replace(" ", "-")


def add_people(send: Send) -> None:
    send(f"users/{COLLEAGUE}", "GET")  # an avatar is drawn and stored on first sight
    for person in PEOPLE:
        name = login(person)
        account = {"username": name, "full_name": person, "email": f"{name}@example.com"}
        send("admin/users", **account, password=secrets.token_hex(), must_change_password=False)
        send(f"{REPOSITORY}/collaborators/{name}", "PUT", permission="write")


def add_issues(send: Send) -> None:
    for number, name in enumerate(LABELS):
        send(f"{REPOSITORY}/labels", name=name, color=f"#{30 + number * 15}7099")
    for title in MILESTONES:
        send(f"{REPOSITORY}/milestones", title=title)
    issues = [(title.format(page), FAULTS[title]) for title, page in product(FAULTS, PAGES)]
    for place, issue in OTHER_ISSUES.items():
        issues.insert(place, issue)
    for place, (title, body) in enumerate(issues):
        send(
            f"{REPOSITORY}/issues",
            by=login(PEOPLE[place % len(PEOPLE)]),
            title=title,
            body=body,
            labels=[6] if "slow" in title else [5] if "phones" in title else [],
            milestone=[0, 1, 4, 5][place % 4],
            closed=place in CLOSED,
        )


def add_branches(send: Send) -> None:
    for name in BRANCHES:
        text = base64.b64encode(f"Notes on {name}.\n".encode()).decode()
        send(f"{REPOSITORY}/contents/{name}.md", new_branch=name, content=text)
