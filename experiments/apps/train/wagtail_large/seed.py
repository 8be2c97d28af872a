"""The library's branches, events, news, staff, documents and redirects. Runs without rlbdd."""

from datetime import UTC, datetime
from itertools import product

from cms import ADMIN
from cms.seed import publish
from django.contrib.auth.models import Group, User
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.utils.text import slugify
from wagtail.contrib.redirects.models import Redirect
from wagtail.documents.models import Document
from wagtail.models import Collection, Page, PageSubscription
from wagtail.users.models import UserProfile

BRANCHES = ["Central", "Eastbrook", "Northgate", "Northgate Park", "Riverside", "Westfield"]
EVENTS = [
    "art class", "baby rhymes", "board games", "book group", "chess club", "chess lessons",
    "code club", "craft hour", "family history", "film night", "homework club", "job search help",
    "knitting circle", "language exchange", "local authors", "repair cafe", "seed swap",
    "writing group",
]  # fmt: skip
NEWS = [
    "Holiday hours at {}", "New shelves at {}", "Faster wifi at {}", "{} wins an award",
    "{} needs volunteers", "Roof repairs at {}", "Survey results for {}", "Study desks at {}",
    "Parking changes at {}",
]  # fmt: skip
FIRST_NAMES = ["Anna", "Daniel", "Hannah", "Imran", "Lucy", "Tomas"]
LAST_NAMES = ["Abbott", "Clark", "Fraser", "Kowalski", "Okafor", "Whitfield", "Whitlock"]
YEARS = range(2019, 2025)
PAPERS = {
    "Finance": ["Annual accounts", "Annual report", "Budget"],
    "Forms": ["Membership form", "Volunteer form"],
    "Room hire": ["Room hire price list", "Room hire terms"],
    "Staff": ["Fire drill record"],
}
LOCKS = {
    "Central film night": "priya",
    "Riverside seed swap": "owen",
    "Roof repairs at Eastbrook": "owen",
    "Westfield art class": "lclark",
}


def seed() -> None:
    add_staff()
    add_pages(User.objects.get(username="maria"))
    add_documents()
    for title, name in LOCKS.items():
        Page.objects.filter(title=title).update(
            locked=True,
            locked_by=User.objects.get(username=name),
            locked_at=datetime(2024, 5, 6, 9, tzinfo=UTC),
        )
    # Merely opening a page's editor would otherwise add its subscription.
    admin = User.objects.get(username=ADMIN)
    for page in Page.objects.order_by("id"):
        PageSubscription.objects.create(page=page, user=admin, comment_notifications=False)
    call_command("update_index", verbosity=0)


def add_staff() -> None:
    for number, (last, first) in enumerate(product(LAST_NAMES, FIRST_NAMES)):
        name = f"{first[0]}{last}".lower()
        user = User.objects.create_user(
            name, f"{name}@example.com", first_name=first, last_name=last
        )
        user.groups.add(Group.objects.get(name="Editors" if number % 5 else "Moderators"))
    # Wagtail would otherwise make a profile when some page first needs it.
    for user in User.objects.order_by("id"):
        UserProfile.get_for_user(user)


def add_pages(author: User) -> None:
    home, events = (Page.objects.get(title=title) for title in ("Home", "Events"))
    branches = publish(home, "Branches", "One card works at all six.", author)
    news = publish(home, "News", "What has changed lately.", author)
    for branch in BRANCHES:
        publish(branches, f"{branch} branch", "Open from nine to five, except on Sundays.", author)
    for event, branch in product(EVENTS, BRANCHES):
        page = publish(events, f"{branch} {event}", f"Held every week at {branch}.", author)
        Redirect.objects.create(old_path=f"/{slugify(branch)}/{slugify(event)}", redirect_page=page)
    for title, branch in product(NEWS, BRANCHES):
        publish(news, title.format(branch), "Ask at the desk for the details.", author)
    for source in ("/homework", "/homework-help"):
        club = Page.objects.get(title="Central homework club")
        Redirect.objects.create(old_path=source, redirect_page=club)


def add_documents() -> None:
    for name, papers in PAPERS.items():
        collection = Collection.get_first_root_node().add_child(name=name)
        for paper, year in product(papers, YEARS):
            title = f"{paper} {year}"
            file = ContentFile(f"{title}: a sample.\n".encode(), f"{slugify(title)}.txt")
            document = Document.objects.create(title=title, file=file, collection=collection)
            # Both are otherwise stored on first sight.
            document.get_file_size()
            document.get_file_hash()
