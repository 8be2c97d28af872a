"""The cell of a grid that the sentence names by its column and its row."""

from rlbdd.browser.page import Element, Page
from rlbdd.goal.parser import Goal, Value
from rlbdd.language.words import mentions, stems


def cell_for(value: Value, goal: Goal, page: Page) -> Element | None:
    """None unless just one cell fits."""
    if value.refers or not page.cells:
        return None

    def names_row(text: str) -> bool:
        is_word = any(map(str.isalpha, text)) and not value.is_held_as(text)
        return is_word and mentions(goal.sentence, text)

    said = stems(value.name)
    columns = {each.name: stems(each.name) for each in page.cells}
    named = {name for name, words in columns.items() if said and said == words} or {
        name
        for name, words in columns.items()
        if words and (words <= said or (said and said <= words) or words <= stems(goal.verb))
    }
    # "Steel Kettle" names its own row, and not that of "Kettle".
    fits = {
        each: max((len(text) for text in each.row if names_row(text)), default=0)
        for each in page.cells
        if each.name in named
    }
    best = [each for each, fit in fits.items() if fit and fit == max(fits.values())]
    return best[0] if len(best) == 1 else None
