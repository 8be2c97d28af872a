"""Surveys, goals that are worded for their pages, and what is learned from those."""

import json

import numpy as np
import pytest

from rlbdd.agents.base import Brief
from rlbdd.agents.learner import Learner
from rlbdd.core.errors import UsageError
from rlbdd.encoders.dom import DomEncoder
from rlbdd.goal.judging.odds import ODDS
from rlbdd.ground.fields import WEIGHTS
from rlbdd.run.checkpoint import read_checkpoint
from rlbdd.training.hindsight.examples import Hindsight
from rlbdd.training.hindsight.goals import WordedGoal, read_worded_goals
from rlbdd.training.hindsight.near_misses import Trial, fit_odds
from rlbdd.training.hindsight.placings import fit_ground
from rlbdd.training.hindsight.routes import distances_to
from rlbdd.training.hindsight.sheet import named_pages
from rlbdd.training.hindsight.survey import Survey, following, read_survey
from tests.commands import rlbdd
from tests.pages import button, click, link, named, page, textbox

MENU = link("Rooms", "/rooms", region="nav"), link("Guests", "/guests", region="nav")
ADD_A_ROOM = WordedGoal('Add a room named "Annexe"', "/rooms/new", (("Name", "Annexe"),), "Save")


@pytest.fixture
def survey():
    def form(path, title):
        controls = textbox("Name", form=1), button("Save", form=1, submits=True)
        return page(*MENU, *controls, path=path, subject=(title,))

    home = page(*MENU, button("More"))
    rooms = page(*MENU, link("New room", "/rooms/new"), path="/rooms", subject=("Rooms",))
    guests = page(*MENU, link("New guest", "/guests/new"), path="/guests", subject=("Guests",))
    steps = [
        following(named(before, name), before, after)
        for before, name, after in (
            (home, "Rooms", rooms),
            (home, "Guests", guests),
            (rooms, "New room", form("/rooms/new", "New room")),
            (guests, "New guest", form("/guests/new", "New guest")),
        )
    ]
    steps.append(click(home, "More", page(*MENU, button("More"), button("Print"))))
    return Survey([home, *(each.after for each in steps)], steps)


def test_a_link_that_was_followed_once_leads_there_from_every_page(survey, tmp_path):
    survey.save(tmp_path / "survey.json.gz")
    survey = read_survey(tmp_path / "survey.json.gz")
    pages = {name: shown for name, (shown, _) in named_pages(survey).items()}
    distances = distances_to(pages["/rooms/new"], survey)
    assert {name: distances[id(shown)] for name, shown in pages.items()} == {
        "/rooms/new": 0, "/rooms": 1, "/": 2, "/guests": 2, "/guests/new": 2, "/ > More": 2,
    }  # fmt: skip


def test_examples_mark_what_leads_nearest_on_the_route_and_off_it(survey):
    encoder = DomEncoder()
    hindsight = Hindsight(survey, Learner(Brief(encoder, 0)), encoder, np.random.default_rng(0))
    lost = ADD_A_ROOM._replace(page="/gone"), ADD_A_ROOM._replace(control="Send")
    ((sentence, target),) = hindsight.targets([ADD_A_ROOM, *lost])
    teacher, taught = hindsight.teacher(sentence, survey.pages[0].url), set()
    example = teacher._example

    def noted(right, steps):
        view = teacher.maze.view
        labels = {it.label for it, is_right in zip(view.candidates, right, strict=True) if is_right}
        taught.add((view.page.url.removeprefix("http://site.test"), *labels, steps))
        return example(right, steps)

    teacher._example = noted
    list(teacher.toward(target, survey))
    on_the_route = {
        ("/", "Rooms", 4),
        ("/rooms", "New room", 3),
        ("/rooms/new", "Name", 2),
        ("/rooms/new", "Save", 1),
    }
    assert on_the_route < taught
    assert {each[1:] for each in taught - on_the_route} == {("Rooms", 4)}


def test_goals_are_read_under_their_pages(tmp_path):
    (path := tmp_path / "inn.txt").write_text(
        '# Rooms\n@ /rooms/new\nAdd a room named "Annexe" | Name = Annexe | Save\n\n'
        "@ /guests\nWho is here?\n"
    )
    assert list(read_worded_goals(path)) == [ADD_A_ROOM, ("Who is here?", "/guests", (), "")]


@pytest.mark.parametrize("text", ["Add a room | Save", "@ /\nAdd a room | New | Save"])
def test_a_goal_with_no_page_or_two_controls_is_refused(text, tmp_path):
    (path := tmp_path / "inn.txt").write_text(text)
    with pytest.raises(UsageError, match=r"inn\.txt, line \d"):
        list(read_worded_goals(path))


def test_the_odds_follow_the_sign_that_tells_right_from_wrong():
    def trial(is_right, noise):
        return Trial({"telling": 2.0 * is_right - 1, "noise": noise}, is_right)

    odds = fit_odds([[trial(True, it), trial(False, it)] for it in (-1, 1) * 10])
    assert odds["telling"] > 2 and odds["noise"] == 0


def test_the_grounder_puts_right_fields_above_zero_and_others_below():
    right, wrong = {"1": 1.0, "offers it": 1.0}, {"1": 1.0, "offers it": 0.0}
    weights = fit_ground([[right, wrong, wrong]] * 5)
    assert weights["1"] < -2 and weights["1"] + weights["offers it"] > 2


@pytest.mark.browser
def test_it_surveys_a_site_without_writing_and_trains_on_its_goals(serve, tmp_path):
    def form(kind):
        fields = '<label>Name <input name="name"></label><button>Save</button>'
        return f'{menu}<h1>New {kind}</h1><form method="post" action="/save">{fields}</form>'

    menu = '<nav><a href="/rooms">Rooms</a> <a href="/suites">Suites</a></nav>'
    wipe, written = '<form method="post" action="/save"><button>Delete all</button></form>', []
    pages = {"/": menu + wipe, "/save": lambda asked: written.append(asked) or "Saved"}
    for kind in ("room", "suite"):
        pages[f"/{kind}s"] = f'{menu}<h1>{kind}s</h1><a href="/{kind}s/new">New {kind}</a>'
        pages[f"/{kind}s/new"] = form(kind)
    (tmp_path / "mine/site").mkdir(parents=True)
    site = f"url: {serve(pages).url}\ntasks: {{look: {{goal: Open the rooms}}}}"
    (tmp_path / "mine/site/inn.yaml").write_text(site)
    goals = '@ /rooms/new\nAdd "Annexe" | Name = Annexe | Save\n'
    goals += 'Add a room named "Den" | Name = Den | Save'
    (tmp_path / "mine/inn.txt").write_text(goals)
    file = "hindsight: {surveys: {inn: 12}, goals: mine}\nupdates: 20\n"
    command = "train", "inn.yaml", "--config-dir", "mine"

    (tmp_path / "inn.yaml").write_text(file)
    refused = rlbdd(tmp_path, *command)
    assert refused.status == 2 and "may change any data of inn" in refused.err

    (tmp_path / "inn.yaml").write_text(file + "settings: [guards.disposable=true]")
    done, out = rlbdd(tmp_path, *command), tmp_path / "runs/inn"
    assert done.status == 0 and "2 of 2 goals" in done.out and not written
    assert (
        "@ /suites/new\n  shows: New suite\n  fields: Name" in (out / "surveys/inn.txt").read_text()
    )
    assert read_checkpoint(out / "weights.npz").about["trained_on"] == ["inn"]
    for shipped in (ODDS, WEIGHTS):
        own, theirs = (json.loads(each.read_text()) for each in (out / shipped.name, shipped))
        assert own.keys() == theirs.keys()
    assert rlbdd(tmp_path, *command).out.count("0 sites to go through") == 2
