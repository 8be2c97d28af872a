"""What a scenario comes to assert, from its route alone."""

from html import escape

import pytest

from rlbdd.bdd.feature import Scenario, lines_of, read_route
from rlbdd.bdd.phrases import Visit
from rlbdd.bdd.player import Player, StepFailed
from rlbdd.browser.session import Session
from rlbdd.run.scenarios.rehearsal import Rehearsal
from rlbdd.sites import Site
from tests.servers import Server, redirect

BOOK = ('I fill in "Guest" with "Ada"', 'I fill in "Nights" with "3"', 'I press "Book"')
PAGE_SIZE = 3


class Hotel(Server):
    """Its pages have a date, a reference, a counter and a running sum beside what matters."""

    def __init__(self, pages=None, unique=False, lands_on="/booking"):
        super().__init__(pages)
        self.unique, self.lands_on, self.fault = unique, lands_on, ""
        self.reset()

    def reset(self):
        self.bookings = [("Bo", 1, "Open")]

    def answer(self, asked):
        if asked.method == "POST":
            return self._write(asked)
        page = {"/": self.new, "/thanks": self.thanks, "/booking": self.booking}.get(
            asked.path, self.listing
        )
        return '<nav><a href="/bookings">Bookings</a></nav>' + page()

    def _write(self, asked):
        if asked.path == "/settle":
            self.bookings[0] = ("Bo", 1, "Open" if self.fault == "lost" else "Paid")
            return redirect("/bookings")
        guest, nights = asked.form["guest"], int(asked.form["nights"])
        if self.unique and any(guest == each[0] for each in self.bookings):
            return "That guest has booked already"
        booking = (
            guest,
            1 if self.fault == "nights" else nights,
            "Void" if self.fault == "status" else "Open",
        )
        self.bookings += [booking] * {"lost": 0, "twice": 2}.get(self.fault, 1)
        return redirect(self.lands_on)

    def _price(self, nights):
        return f"${nights * 40 + (self.fault == 'price')}.00"

    def new(self):
        throws = "<script>rates.load()</script>" * (self.fault == "throws")
        return f"""<form method="post" action="/bookings"><label>Guest <input name="guest"></label>
        <label>Nights <input name="nights"></label><button>Book</button></form>{throws}"""

    def thanks(self):
        return '<p role="status">Thank you</p>'

    def booking(self):
        guest, nights, status = self.bookings[-1]
        return f"""{self.thanks()}<dl><dt>Guest<dd>{escape(guest)}<dt>Status<dd>{status}
        <dt>Reference<dd>B-{len(self.bookings)}<dt>Made<dd>25.12.2026<dt>Day<dd>Friday
        <dt>Total<dd>{self._price(nights)}<dt>Takings<dd>${len(self.bookings) * 100}.00</dl>"""

    def listing(self):
        settle = '<form method="post" action="/settle"><button>Settle</button></form>'
        rows = [
            f"<tr><td>B-{n}<td>{escape(guest)}<td>2026-12-03<td>{nights}<td>{status}"
            f"<td>{self._price(nights)}<td>{settle * (status == 'Open')}"
            for n, (guest, nights, status) in enumerate(self.bookings)
        ]
        heads = "<tr><th>No.<th>Guest<th>Made<th>Nights<th>Status<th>Price<th>"
        more = '<a href="/bookings?page=2">Next</a>' * (len(rows) > PAGE_SIZE)
        return f'<a href="/">New</a><table>{heads}{"".join(rows[:PAGE_SIZE])}</table>{more}'


@pytest.fixture
def hotel_with(serve, recorded):
    def start(*route, at="/", resets=True, **settings):
        hotel = serve(kind=Hotel, **settings)
        site, session = Site("hotel", hotel.url), Session(recorded)
        site.resettable, site.reset = resets, hotel.reset
        draft = Scenario("Route", (Visit(at), *read_route(route)))
        scenario, shots = Rehearsal(session, site, None).completed(draft)
        assert len(shots) == len(scenario.steps)

        def passes():
            player = Player(session, hotel.url, 0)
            try:
                for step in scenario.steps:
                    player.play(step)
            except StepFailed:
                return False
            return True

        def is_red_with(fault):
            hotel.reset()
            hotel.fault = fault
            return not passes()

        hotel.passes, hotel.is_red_with, hotel.scenario = passes, is_red_with, scenario
        hotel.ending = lines_of(scenario.steps[len(draft.steps) :])
        return hotel

    return start


@pytest.mark.parametrize("resets", [True, False])
def test_a_record_is_asserted_without_its_date_reference_or_running_sum(hotel_with, resets):
    hotel = hotel_with(*BOOK, resets=resets)
    assert hotel.ending == [
        'Then I see "Thank you"',
        'And I see "Ada"',
        'And I see "Open" next to "Status"',
        'And I see "$120.00" next to "Total"',
        'When I follow "Bookings"',
        'Then I see a row with "Ada", "3", "Open" and "$120.00"',
        "And nothing broke on the way",
    ]
    assert hotel.passes()
    assert all(map(hotel.is_red_with, ["lost", "nights", "status", "price", "throws"]))


def test_a_page_that_tells_nothing_is_left_for_the_list(hotel_with):
    hotel = hotel_with(*BOOK, lands_on="/thanks")
    assert hotel.ending[1:3] == [
        'When I follow "Bookings"',
        'Then I see a row with "Ada", "3", "Open" and "$120.00"',
    ]
    assert hotel.is_red_with("lost")


@pytest.mark.parametrize("unique", [False, True])
def test_a_new_row_is_counted_and_still_passes_when_the_list_outgrows_its_page(hotel_with, unique):
    hotel = hotel_with('I follow "New"', *BOOK, at="/bookings", lands_on="/bookings", unique=unique)
    assert 'And I see one more row with "Ada", "3", "Open" and "$120.00"' in hotel.ending
    assert hotel.scenario.tags == ("serial",)
    assert all(hotel.passes() for _ in range(PAGE_SIZE))
    assert hotel.is_red_with("lost")
    assert unique or hotel.is_red_with("twice")


def test_what_works_once_is_tagged_and_asserts_the_changed_status(hotel_with):
    hotel = hotel_with('I press "Settle" in the row "Bo"', at="/bookings")
    assert hotel.scenario.tags == ("once",)
    assert hotel.ending[-2].endswith('I see a row with "Bo" and "Paid"')
    assert hotel.is_red_with("lost")


class Shelter(Server):
    """Its list is headed by a notice that looks like a row, and puts numbers among words."""

    def __init__(self, pages=None, lands_on="/pets"):
        super().__init__(pages)
        self.lands_on, self.fault, self.pets, self.notice = lands_on, "", [("Rex", 1, False)], ""

    def answer(self, asked):
        if asked.method == "POST":
            pet = asked.form["name"], int(asked.form["meals"]) + (self.fault == "meals")
            self.pets += [(*pet, "shy" in asked.form and self.fault != "shy")] * (
                self.fault != "lost"
            )
            self.notice = f'<ul><li class=success>Added “<a href="/pet">{pet[0]}</a>”.</ul>'
            return redirect(self.lands_on)
        notice, self.notice = self.notice, ""
        _, meals, is_shy = self.pets[-1]
        rows = (f"<tr><td>{a}<td>{b} meals a day<td>{'Shy' * c}" for a, b, c in self.pets)
        return {
            "/pets": f"{notice}<table>{''.join(rows)}</table>",
            "/pet": f"<dl><dt>Meals<dd>{meals}<dt>Shy<dd>{'Yes' if is_shy else 'No'}</dl>",
        }.get(asked.path, notice + self.FORM)

    FORM = """<a href="/pets">Residents</a><form method=post action=/pets/new>
    <label>Name <input name=name></label>
    <label>Meals <input name=meals></label><label><input type=checkbox name=shy>Shy</label>
    <button>Save</button></form>"""


@pytest.mark.parametrize(
    ("lands_on", "faults", "lines"),
    [
        ("/pets", "lost meals shy", ["Added “Tib”.", "I go back", 'row with "Tib", "3" and "Shy"']),
        ("/", "lost", ['When I follow "Residents"', 'one more row with "Tib"']),
        ("/pet", "meals shy", ['"3" next to "Meals"', '"Yes" next to "Shy"']),
    ],
)
def test_numbers_and_boxes_bite_on_what_earlier_replays_left(
    serve, recorded, lands_on, faults, lines
):
    shelter, session = serve(kind=Shelter, lands_on=lands_on), Session(recorded)
    route = ['I fill in "Name" with "Tib"', 'I fill in "Meals" with "3"', 'I check "Shy"']
    draft = Scenario("Add", (Visit("/"), *read_route([*route, 'I press "Save"'])))
    scenario, _ = Rehearsal(session, Site("shelter", shelter.url), None).completed(draft)
    text = "\n".join(lines_of(scenario.steps))
    assert all(each in text for each in lines), text
    for shelter.fault in faults.split():
        player = Player(session, shelter.url, 0)
        with pytest.raises(StepFailed):
            list(map(player.play, scenario.steps))


def test_what_uses_something_up_is_tagged(serve, recorded):
    sold = []
    row = "<table><tr><td>Tea<td>9<td>{}<td><form method=post action=/buy><button>Buy</button>"
    shop = serve(
        {
            "/": lambda _: row.format(9 - len(sold)),
            "/buy": lambda it: sold.append(it) or redirect("/"),
        }
    )
    draft = Scenario("Buy", (Visit("/"), *read_route(['I press "Buy" in the row "Tea"'])))
    scenario, _ = Rehearsal(Session(recorded), Site("shop", shop.url), None).completed(draft)
    assert scenario.tags == ("depletes",)
