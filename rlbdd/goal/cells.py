"""The cell of a grid that the sentence names by its column and its row."""

from rlbdd.browser.page import Element, Page
from rlbdd.goal.parser import Goal, Value
from rlbdd.language.words import mentions, plain, stems


def cell_for(value: Value, goal: Goal, page: Page) -> Element | None:
    """None unless just one cell fits."""
    columns = {each.name: stems(each.name) for each in page.cells}
    if value.refers or not columns or stems(value.text) in columns.values():
        return None
    said = stems(value.name)
    named = (
        {name for name, words in columns.items() if said and said == words}
        or {name for name, words in columns.items() if words and said and said <= words}
        or {
            name
            for name, words in columns.items()
            if words and (mentions(goal.sentence, name) or words == stems(goal.verb))
        }
    )
    records = {
        plain(each.text)
        for each in goal.values
        if each is not value and (each.refers or each.amount is None)
    }
    fits = {
        each: len(records.intersection(map(plain, each.row)))
        for each in page.cells
        if each.name in named and (columns[each.name] == said or plain(each.value) not in records)
    }
    best = [each for each, fit in fits.items() if fit and fit == max(fits.values())]
    return best[0] if len(best) == 1 else None


def is_due_in(cell: Element, value: Value, goal: Goal) -> bool:
    """Nothing is created by writing over what an old record holds."""
    return not value.is_held_as(cell.value) and not (goal.creates and cell.value.strip("0., "))
