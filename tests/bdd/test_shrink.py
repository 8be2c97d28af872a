from hypothesis import given
from hypothesis import strategies as st

from rlbdd.bdd.shrink import shrink
from tests.pages import button, changed, click, enter, link, named, page, seeded, textbox

PAGES = {
    "/": page(link("Shop", "/shop"), link("Help", "/help"), link("Basket", "/basket")),
    "/help": page(link("Home", "/"), link("Terms", "/terms"), path="/help"),
    "/terms": page(link("Home", "/"), path="/terms"),
    "/shop": page(button("Add"), button("Zoom"), link("Basket", "/basket"), path="/shop"),
    "/basket": page(
        textbox("Name", required=True, form=1),
        textbox("Note", form=1),
        button("Pay", submits=True, form=1),
        path="/basket",
    ),
}


class Shop:
    """Paying needs a name, and something in the basket."""

    def __init__(self, basket_is_full=False):
        self.basket_is_full = basket_is_full
        self.trials = []

    def walk(self, names):
        shown, route = PAGES["/"], []
        for name in names:
            element = named(shown, name)
            after = next((each for each in PAGES.values() if each.url == element.href), shown)
            route.append(
                enter(shown, name, "x") if element.takes_value else click(shown, name, after)
            )
            shown = route[-1].after
        return route

    def trial(self, actions):
        self.trials.append(names := [action.target.text for action in actions])
        works = "Name" in names and (self.basket_is_full or "Add" in names)
        try:
            return self.walk(names) if works else None
        except ValueError:  # a control is not on its page
            return None

    def shrunk(self, steps, **options):
        route = shrink(self.walk(steps.split()), self.trial, **options)
        return " ".join(each.element.name for each in route)


SHORTEST = "Shop Add Basket Name Pay"


def test_a_shortest_route_is_left_as_it_is():
    assert Shop().shrunk(SHORTEST) == SHORTEST


def test_a_detour_goes_as_a_whole_though_no_single_step_of_it_could():
    assert Shop().shrunk(f"Help Terms Home {SHORTEST}") == SHORTEST


@seeded(40)
@given(st.lists(st.sampled_from(["Help Home", "Help Terms Home"]), max_size=3), st.data())
def test_any_padding_of_a_route_shrinks_to_the_route(detours, data):
    def some(*names):
        return data.draw(st.lists(st.sampled_from(names), max_size=3))

    shopping = ["Shop", *some("Zoom", "Add"), "Add", *some("Zoom"), "Basket"]
    paying = [*some("Note", "Name"), "Name", *some("Note"), "Pay"]
    assert Shop().shrunk(" ".join([*detours, *shopping, *paying])) == SHORTEST


def test_a_step_that_served_only_a_step_that_is_gone_goes_too():
    assert Shop(basket_is_full=True).shrunk("Shop Zoom Add Basket Name Pay") == "Basket Name Pay"


def test_a_kept_step_stays_though_the_route_passes_without_it():
    def keep(route):
        return [index for index, each in enumerate(route) if each.element.name == "Add"]

    route = "Help Home Shop Zoom Add Zoom Basket Name Pay"
    assert Shop(basket_is_full=True).shrunk(route, keep=keep) == SHORTEST


def test_the_last_step_stays_even_if_every_trial_passes():
    shop = Shop()
    route = shop.walk(["Help", "Home", "Shop"])
    shorter = shrink(route, lambda actions: shop.walk(each.target.text for each in actions))
    assert [each.element.name for each in shorter] == ["Shop"]


def test_no_trial_is_spent_on_a_missing_control_an_empty_required_field_or_a_repeat():
    shop = Shop()
    shop.shrunk("Shop Add Basket Name Note Pay")
    assert [" ".join(names) for names in shop.trials] == [
        "Basket Name Note Pay",
        "Shop Basket Name Note Pay",
        SHORTEST,
    ]


def test_no_trial_is_spent_on_a_control_that_was_still_disabled():
    ready = page(button("Agree"), button("Go"))
    route = [click(changed(ready, "Go", disabled=True), "Agree", ready), click(ready, "Go")]
    trials = []
    assert shrink(route, trials.append) == route and not trials


def test_when_the_trials_run_out_the_best_route_so_far_is_given():
    shop = Shop()
    route = shop.shrunk("Shop Add Basket Name Note Pay", max_trials=2)
    assert (route, len(shop.trials)) == ("Shop Add Basket Name Note Pay", 2)
    assert Shop().shrunk("Help Home Shop Add Basket Name Note Pay", max_trials=2) == route
