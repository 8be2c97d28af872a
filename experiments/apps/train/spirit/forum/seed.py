"""The forum of an allotment club. threads.txt has CATEGORY | TITLE | AUTHOR: POST | ..."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import transaction
from djconfig.models import Config
from spirit.category.models import Category
from spirit.comment.flag.models import CommentFlag, Flag
from spirit.comment.models import Comment
from spirit.topic.models import Topic
from spirit.topic.notification.models import TopicNotification
from spirit.topic.private.models import TopicPrivate

from . import ADMIN

LATEST = datetime(2024, 8, 20, 9, tzinfo=UTC)
MEMBERS = [
    "greta_lindner", "nina_vogt", "paul_brandt", "jonas_falk", "otto_reuter", "ida_sommer",
    "emil_kranz", "lena_roth", "karl_ebert", "rosa_thiel", "tim_lorenz", "eva_busch",
    "mia_sander", "anna_kern", "udo_marx", "ben_adler", "lea_graf", "jan_seidel", "nina_voigt",
    "jonas_falke", "greta_linde", "uwe_horn", "pia_keller", "finn_bach", "max_winter",
]  # fmt: skip
TOWNS = ["Leipzig", "Halle", "Taucha", "Markkleeberg"]
CATEGORIES = {
    "Vereinsleben": "Termine, Feste und Regeln",
    "Gemüsegarten": "Von der Aussaat bis zur Ernte",
    "Obstbäume": "Schnitt, Pflege und Sorten",
    "Kräuter": "Für Küche und Teekanne",
    "Werkzeug": "Geräte und Reparaturen",
    "Tauschbörse": "Suchen, bieten, verschenken",
    "Plauderecke": "Alles andere",
    "Gemüserezepte": "Was aus der Ernte wird",
}
CONFIGURATION = {
    "site_name": "Gartenverein Sonnenhang",
    "site_description": "Das Forum unserer Kleingärten",
    "template_footer": "",
    "comments_per_page": "20",
    "topics_per_page": "20",
    "_updated_at": str(LATEST),
}
WATCHED = ["Sommerfest planen", "Sommerfest planen: Kuchenliste", "Neue Ruhezeiten"]


def seed() -> None:
    call_command("migrate", verbosity=0)
    with transaction.atomic():
        Config.objects.bulk_create(Config(key=k, value=v) for k, v in CONFIGURATION.items())
        for number, name in enumerate([ADMIN, *MEMBERS]):
            add_member(number, name)
        Category.objects.filter(is_private=False).delete()
        for number, (title, description) in enumerate(CATEGORIES.items(), 2):
            Category.objects.create(pk=number, title=title, description=description, sort=number)
        lines = Path(__file__).with_name("threads.txt").read_text(encoding="utf-8").splitlines()
        for age, line in enumerate(lines):
            add_thread(age, *line.split(" | "))
        for topic in Topic.objects.filter(title__in=WATCHED).order_by("pk"):
            watch(topic, ADMIN)
        private = add_thread(3, "Private", "Kassenprüfung", f"{ADMIN}: Die Belege liegen bereit.")
        for name in (ADMIN, "otto_reuter"):
            TopicPrivate.objects.create(topic=private, user=member(name), date=LATEST)
            watch(private, name)
        reported = Comment.objects.get(topic__title="Spaten schärfen")
        CommentFlag.objects.create(comment=reported, date=LATEST)
        Flag.objects.create(comment=reported, user=member("udo_marx"), reason=1, date=LATEST)
    call_command("rebuild_index", interactive=False, verbosity=0)


def member(name: str) -> User:
    return User.objects.get(username=name)


def add_member(number: int, name: str) -> None:
    first, _, last = name.title().partition("_")
    joined = LATEST - timedelta(days=400 - number)
    profile = User.objects.create_user(
        name, f"{name}@example.com", first_name=first, last_name=last, date_joined=joined
    ).st
    profile.location, profile.is_verified = TOWNS[number % len(TOWNS)], True
    profile.is_administrator = name == ADMIN
    profile.save()


def add_thread(age: int, category: str, title: str, *posts: str) -> Topic:
    date = LATEST - timedelta(days=age)
    topic = Topic.objects.create(
        user=member(posts[0].partition(":")[0]),
        category=Category.objects.get(title=category),
        title=title,
        date=date,
        last_active=date + timedelta(hours=len(posts) - 1),
        comment_count=len(posts),
    )
    for hours, post in enumerate(posts):
        author, _, text = post.partition(": ")
        Comment.objects.create(
            topic=topic,
            user=member(author),
            comment=text,
            comment_html=f"<p>{text}</p>",
            date=date + timedelta(hours=hours),
        )
    return topic


def watch(topic: Topic, name: str) -> None:
    first = topic.comment_set.earliest("date")
    TopicNotification.objects.create(
        topic=topic, user=member(name), comment=first, is_active=True, is_read=True, date=LATEST
    )
