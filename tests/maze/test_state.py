"""Pages that differ for ever must not make states for ever."""

import random
import uuid
from datetime import date, timedelta

import pytest

from tests.exploring import explore, maze_of

RNG = random.Random(0)


def word():
    return "".join(RNG.choices("bcdfgklmnprst", k=7))


def paging(asked):
    number = int(asked.query.get("page", 1))
    rows = "".join(f'<li><a href="/items/{word()}">{word()}</a>' for _ in range(8))
    return f'<ul>{rows}</ul><a href="/?page={number + 1}">Page {number + 1}</a>'


def calendar(asked):
    first = date.fromisoformat(asked.query.get("from", "2030-01-01"))
    days = [first + timedelta(days) for days in range(0, 28, 9)]
    cells = "".join(f'<button aria-label="{day:%A, %B %d, %Y}">{day.day}</button>' for day in days)
    later = first + timedelta(31)
    return f'<h1>{first:%B %Y}</h1>{cells}<a href="/?from={later}">{later:%B}</a>'


def tokens(_):
    token = uuid.UUID(int=RNG.getrandbits(128))
    return f"""<input id="f{token}" name="f{token}" placeholder="Note">
    <button id="b{token}">Keep</button>
    <a href="/s/{token}/on?sid={token.hex}">Go on</a>"""


ENDLESS = {
    "paging": {"/": paging, "*": '<a href="/">Back to the list</a>'},
    "calendar": {"*": calendar},
    "growing list": {
        "/": """<button onclick="add()">Add</button><ul id="list"></ul><script>
        function add() {
          const name = Math.random().toString(36).replace(/[^a-z]/g, "");
          list.insertAdjacentHTML("beforeend", `<li><button>${name}</button></li>`);
        }</script>"""
    },
    "clock": {
        "/": """<button id="clock">Now</button><a href="/">Again</a>
        <script>
          clock.onclick = () => (clock.textContent = `Synced at ${new Date().toISOString()}`);
        </script>"""
    },
    "tokens": {"*": tokens},
}


@pytest.mark.parametrize("kind", ENDLESS)
def test_states_stay_few(kind, chrome, serve):
    maze = maze_of(chrome, serve(ENDLESS[kind]).url)
    assert explore(maze, budget=50).actions >= 49
    assert len(maze.graph.nodes) <= 4


def test_what_can_be_done_tells_states_apart(chrome, serve):
    page = """<button onclick="box.show()">Open</button>
    <dialog id="box"><input required aria-label="Name"></dialog>"""
    maze = maze_of(chrome, serve({"/": page}).url)
    explore(maze, budget=12)
    assert len(maze.graph.visits) == 3  # closed, open, and filled in
