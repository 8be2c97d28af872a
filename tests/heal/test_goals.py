import pytest

from rlbdd.bdd.phrases import read
from rlbdd.heal.goals import tasks_for


@pytest.mark.parametrize(
    ("names", "checks", "sentence"),
    [
        (["Through New Product", "Create a product"], ['I see "Saved"'], "Create a product"),
        (["An admin adds a tag", "Tags"], ['I see a row with "Red"'], 'add a tag named "Red"'),
        (["Create a tag", "Tags"], ['"Colour" holds "Red"'], 'Create a tag with Colour "Red"'),
        (["Delete a tag", ""], ['I see no row with "Red"'], 'Delete a tag "Red"'),
        (['Add a tag "Red"', ""], ['I see a row with "Red"'], 'Add a tag "Red"'),
        (["A new tag is listed", ""], ['I see a row with "Red"'], 'create tag named "Red"'),
        (['Tag "Red" can be deleted', ""], ['I see "Done"'], 'delete Tag "Red"'),
        (["Happy path", "Tags"], ['I see "Tag added successfully"'], "add Tag"),
        (["", ""], ['I see "Done"'], "Reach the outcome"),
    ],
)
def test_the_goal_comes_from_the_names_and_the_checks(names, checks, sentence):
    task = next(tasks_for(names, [step for each in checks for step in read(each)]))
    assert task.goal == sentence
