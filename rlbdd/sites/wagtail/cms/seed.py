"""The tables, pages, staff and redirects of a small library's web site."""

from django.conf import settings
from django.contrib.auth.models import Group, User
from django.core.management import call_command
from wagtail.contrib.redirects.models import Redirect
from wagtail.models import Page, Site

from . import ADMIN
from .models import StandardPage

# Each page's parent, title and text.
PAGES = [
    ("Home", "About us", "We have lent books to the town since 1924."),
    ("Home", "Events", "Everything here is free, and there is no need to book."),
    ("Home", "Membership", "Anyone who lives or works in Millbrook may join."),
    ("Home", "Contact", "Find us at 4 Weir Lane, beside the market."),
    ("About us", "Our history", "The first reading room was above the bakery."),
    ("About us", "Volunteering", "Give two hours a week to shelving or home visits."),
    ("Events", "Story time", "Picture books for the under-fives, every Tuesday."),
    ("Events", "Summer book sale", "Withdrawn stock at a pound a volume."),
    ("Events", "Poetry evening", "Bring a poem of your own, or a favourite."),
]
STAFF = [
    ("Maria", "Santos", "Editors"),
    ("Owen", "Clarke", "Editors"),
    ("Priya", "Nair", "Moderators"),
]
REDIRECTS = {"/history": "Our history", "/whats-on": "Events"}


def seed() -> None:
    # Written into the cached copy of this package, so that it always suits the pinned Wagtail.
    call_command("makemigrations", "cms", verbosity=0)
    call_command("migrate", verbosity=0)
    # The password is set when the server starts.
    User.objects.create_superuser(ADMIN, "admin@example.com", first_name="Alex", last_name="Morgan")
    add_staff()
    add_pages(User.objects.get(username="maria"))
    for source, title in REDIRECTS.items():
        Redirect.objects.create(old_path=source, redirect_page=Page.objects.get(title=title))
    call_command("update_index", verbosity=0)


def add_staff() -> None:
    for first, last, group in STAFF:
        name = first.lower()
        user = User.objects.create_user(
            name, f"{name}@example.com", first_name=first, last_name=last
        )
        user.groups.add(Group.objects.get(name=group))


def add_pages(author: User) -> None:
    # The migrations leave a placeholder, whose site goes with it.
    Page.objects.get(depth=2).delete()
    home = publish(Page.get_first_root_node(), "Home", "Books, events and a quiet desk.", author)
    Site.objects.create(
        hostname="127.0.0.1",
        site_name=settings.WAGTAIL_SITE_NAME,
        root_page=home,
        is_default_site=True,
    )
    for parent, title, text in PAGES:
        publish(Page.objects.get(title=parent), title, text, author)


def publish(parent: Page, title: str, text: str, author: User) -> Page:
    page = StandardPage(title=title, body=f"<p>{text}</p>", owner=author)
    parent.add_child(instance=page)
    page.save_revision(user=author).publish()
    return page
