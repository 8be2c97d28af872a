"""A conference far in the future, halfway through choosing its programme."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from typing import Any

from django.core.management import call_command
from django.db import transaction
from django_scopes import scope, scopes_disabled
from i18nfield.strings import LazyI18nString
from pretalx.common.models.settings import GlobalSettings
from pretalx.event.models import Event, Organiser, Team
from pretalx.mail.models import QueuedMail
from pretalx.person.models import SpeakerInformation, SpeakerProfile, User
from pretalx.schedule.models import Room
from pretalx.submission.models import (
    Question,
    Review,
    Submission,
    SubmissionType,
    SubmitterAccessCode,
    Tag,
    Track,
)

from . import ORGANISER

TYPES = {"Workshop": 120, "Lightning talk": 5, "Keynote": 45, "Long talk": 50}
TRACKS = {
    "Web": "#1f77b4",
    "Data": "#2ca02c",
    "Security": "#d62728",
    "Hardware": "#8c564b",
    "Hardware Hacks": "#e377c2",
    "Community": "#9467bd",
}
TAGS = ["beginner", "live demo", "needs mentor", "needs mentor call", "sponsored", "travel grant"]
ROOMS = {"Main Hall": 400, "Main Hall Foyer": 60, "Library": 45, "Garden Room": 120}
# Title, speaker, type, track, state.
PROPOSALS = [
    ("Taming Flakey Tests", "Priya Nair", "Talk", "Web", "submitted"),
    ("Taming Flakey Networks", "Priya Nayar", "Talk", "Security", "submitted"),
    ("Queues Without Tears", "Tomas Varga", "Talk", "Data", "submitted"),
    ("Queues Without Tears, Part Two", "Tomas Varga", "Talk", "Data", "submitted"),
    ("Build a Weather Station", "Oskar Lindqvist", "Workshop", "Hardware", "submitted"),
    ("Sensors in the Snow", "Oskar Lindqvist", "Talk", "Hardware", "submitted"),
    ("Knit Your Own Parser", "Oskar Lindgren", "Workshop", "Web", "submitted"),
    ("Packet Radio Revival", "Hana Kobayashi", "Talk", "Community", "submitted"),
    ("Screen Readers for Sighted Developers", "Leila Haddad", "Talk", "Web", "submitted"),
    ("A Map of Every Bench", "Mateo Duarte", "Talk", "Data", "confirmed"),
    ("A Map of Every Bench, Revisited", "Ingrid Solberg", "Talk", "Data", "confirmed"),
    ("What the Lighthouse Knew", "Wanjiru Kamau", "Keynote", "Community", "confirmed"),
    ("Threat Models on a Napkin", "Yusuf Demir", "Talk", "Security", "submitted"),
    ("Zero Downtime on a Shoestring", "Wanjiru Kariuki", "Long talk", "Web", "accepted"),
]
SUBJECTS = [
    "Caching", "Code Review", "Feature Flags", "Geodata", "Logging", "Mentoring", "Packaging",
    "Passkeys", "Search", "Time Zones", "Type Hints", "Unicode",
]  # fmt: skip
ANGLES = [
    "{} at Scale", "{} for Small Teams", "Five Myths About {}", "Getting Started with {}",
    "Lessons from a Year of {}", "Rethinking {}", "The Hidden Cost of {}", "Why {} Went Wrong",
]  # fmt: skip
FIRST_NAMES = [
    "Alma", "Bruno", "Carys", "Dmitri", "Elif", "Farid", "Greta", "Jonas", "Nadia", "Rosa",
    "Sanjay", "Vera",
]  # fmt: skip
LAST_NAMES = ["Abara", "Becker", "Costa", "Ellis", "Fontaine", "Moreno", "Okafor", "Petrov"]
# To whom, and about what.
OUTBOX = [
    ("Priya Nair", "Your hotel booking"),
    ("Priya Nayar", "Your hotel booking"),
    ("Mateo Duarte", "Slides are due soon"),
    ("Ingrid Solberg", "Slides are due soon"),
    ("Wanjiru Kamau", "Sound check"),
]


def seed() -> None:
    call_command("migrate", run_syncdb=True, verbosity=0)
    settings = GlobalSettings()
    settings.settings.update_check_enabled = False
    settings.settings.update_check_ack = True
    settings.get_instance_identifier()  # or the first page to need it would store one
    with transaction.atomic():
        with scopes_disabled():
            event = _event()
        with scope(event=event):
            # Merely opening the public pages would make this.
            SpeakerProfile.objects.create(event=event, user=User.objects.get(email=ORGANISER))
            _options(event)
            _proposals(event)
            _outbox(event)


def _text(english: str) -> Any:
    """As a form would store it, so that saving one unchanged changes nothing."""
    return LazyI18nString({"en": english})


def _person(name: str, email: str | None = None) -> Any:
    email = email or f"{name.lower().replace(' ', '.')}@example.com"
    code = f"U{User.objects.count() + 1:05}"
    return User.objects.get_or_create(email=email, defaults={"name": name, "code": code})[0]


def _event() -> Any:
    organiser = Organiser.objects.create(name=_text("Lakeside Coders"), slug="lakeside-coders")
    team = Team.objects.create(
        organiser=organiser,
        name="Organisers",
        all_events=True,
        can_create_events=True,
        can_change_teams=True,
        can_change_organiser_settings=True,
        can_change_event_settings=True,
        can_change_submissions=True,
        is_reviewer=True,
    )
    team.members.add(_person("Olive Organiser", ORGANISER))
    team = Team.objects.create(
        organiser=organiser, name="Reviewers", all_events=True, is_reviewer=True
    )
    team.members.add(_person("Rita Reviewer"), _person("Ravi Reviewer"))
    return Event.objects.create(
        organiser=organiser,
        name=_text("Lakeside Dev Days"),
        slug="lakeside",
        email="team@example.com",
        date_from=date(2040, 9, 12),
        date_to=date(2040, 9, 14),
        is_public=True,
    )


def _options(event: Any) -> None:
    event.cfp.headline = _text("Speak at Lakeside Dev Days")
    event.cfp.deadline = datetime(2040, 3, 31, 22, tzinfo=UTC)
    event.cfp.fields["track"]["visibility"] = "optional"
    event.cfp.save()
    event.submission_types.update(name=_text("Talk"))
    for name, minutes in TYPES.items():
        SubmissionType.objects.create(event=event, name=_text(name), default_duration=minutes)
    for position, (name, colour) in enumerate(TRACKS.items()):
        Track.objects.create(event=event, name=_text(name), color=colour, position=position)
    for name, colour in zip(TAGS, TRACKS.values(), strict=True):
        Tag.objects.create(event=event, tag=name, color=colour)
    for position, (name, seats) in enumerate(ROOMS.items()):
        Room.objects.create(event=event, name=_text(name), capacity=seats, position=position)
    for code in ("SPONSOR2040", "LATECOMER"):
        SubmitterAccessCode.objects.create(event=event, code=code, maximum_uses=3)
    for position, label in enumerate(["Dietary needs", "Home town"]):
        Question.objects.create(
            event=event,
            question=_text(label),
            target="speaker",
            variant="string",
            position=position,
        )
    SpeakerInformation.objects.create(
        event=event,
        title=_text("Getting here"),
        text=_text("Ferries leave hourly."),
        target_group="accepted",
    )


def _proposals(event: Any) -> None:
    types = {str(each.name): each for each in event.submission_types.all()}
    tracks = {str(each.name): each for each in event.tracks.all()}
    states = [
        "submitted",
        "submitted",
        "accepted",
        "submitted",
        "confirmed",
        "rejected",
        "submitted",
    ]
    names = [f"{first} {last}" for last, first in product(LAST_NAMES, FIRST_NAMES)]
    titles = [angle.format(subject) for subject, angle in product(SUBJECTS, ANGLES)]
    others = [
        (title, name, [*types][n % 3], [*tracks][n // 2 % len(tracks)], states[n % len(states)])
        for n, (title, name) in enumerate(zip(titles, names, strict=True))
    ]
    reviewer, marks = _person("Rita Reviewer"), [*event.score_categories.get().scores.all()]
    for n, (title, name, kind, track, state) in enumerate([*PROPOSALS, *others], 1):
        speaker = _person(name)
        biography = {"biography": f"{name} is a sample speaker."}
        SpeakerProfile.objects.get_or_create(event=event, user=speaker, defaults=biography)
        proposal = Submission.objects.create(
            event=event,
            code=f"P{n:05}",
            title=title,
            submission_type=types[kind],
            track=tracks[track],
            state=state,
            abstract="What we tried, what broke, and what we would do again.",
        )
        proposal.speakers.add(speaker)
        proposal.update_talk_slots()
        if n > len(PROPOSALS) and n % 4 == 0:
            proposal.tags.add(event.tags.get(tag=TAGS[n // 4 % 2]))
            review = Review.objects.create(submission=proposal, user=reviewer, text="Seems sound.")
            review.scores.add(marks[n % 3])
            review.save()
    slots = event.wip_schedule.talks.filter(submission__state="confirmed").order_by("id")
    rooms = [*event.rooms.all()]
    for n, slot in enumerate(slots[:8]):
        slot.room = rooms[n % len(rooms)]
        slot.start = datetime(2040, 9, 12, 9 + n // len(rooms) * 3, tzinfo=UTC)
        slot.end = slot.start + timedelta(minutes=slot.submission.get_duration())
        slot.save()


def _outbox(event: Any) -> None:
    for name, subject in OUTBOX:
        text = f"Dear {name}, please get in touch about this."
        mail = QueuedMail.objects.create(event=event, subject=subject, text=text, locale="en")
        mail.to_users.add(_person(name))
