import pytest

from rlbdd.bdd.phrases import read
from rlbdd.goal.parser import parse
from rlbdd.heal.goals import tasks_for


@pytest.mark.parametrize(
    ("names", "checks", "deed", "texts"),
    [
        (["Through Products", "Create a product"], ['I see "Saved"'], "create", ()),
        (["An admin adds a tag", "Tags"], ['I see a row with "Red"'], "create", ("Red",)),
        (["Create a tag", "Tags"], ['"Colour" holds "Red"'], "create", ("Red",)),
        (["Delete a tag", ""], ['I see no row with "Red"'], "delete", ("Red",)),
        (['Add a tag "Red"', ""], ['I see a row with "Red"'], "create", ("Red",)),
        (['Tag "Red" can be deleted', ""], ['I see "Done"'], "delete", ("Red",)),
        (["Happy path", "Tags"], ['I see "Tag added successfully"'], "create", ()),
    ],
)
def test_the_goal_comes_from_the_names_and_the_checks(names, checks, deed, texts):
    goal = parse(next(tasks_for(names, [step for each in checks for step in read(each)])).goal)
    assert (goal.parts[0].deed, goal.texts) == (deed, texts)
