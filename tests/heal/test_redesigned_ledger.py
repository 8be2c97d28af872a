import pytest

from rlbdd.core.errors import UsageError
from rlbdd.sites.ledger.server import read_sources
from rlbdd.sites.ledger.site import Ledger
from rlbdd.sites.planted.catalogue import chosen
from rlbdd.sites.planted.ledger.defects import changes_by_defect
from rlbdd.sites.planted.ledger.redesigns import changes_by_redesign, chosen_redesigns
from rlbdd.sites.planted.ledger.server import patched_sources
from tests.commands import rlbdd

REDESIGNS = changes_by_redesign()
FEATURE = """Feature: Products
  Scenario: Change a price
    Given I am signed in as "admin@example.com"
    And I am on "/dashboard"
    When I follow "Products"
    And I follow "Hosting"
    And I fill in "Price" with "35"
    And I press "Save"
    Then I see "Successfully updated product"
"""


def test_each_change_applies_alone_and_with_all_others_and_the_defects():
    defects = changes_by_defect()
    assert not REDESIGNS.keys() & defects.keys()
    assert all(patched_sources(changes) != read_sources() for changes in REDESIGNS.values())
    planted = [change for each in chosen("ledger", "main") for change in defects[each.name]]
    patched_sources([*planted, *(change for each in REDESIGNS.values() for change in each)])


def test_a_redesign_is_chosen_by_name():
    assert chosen_redesigns("all") == list(REDESIGNS)
    assert Ledger(redesign=["wizard"]).name == "ledger+redesigned"
    with pytest.raises(UsageError, match="no redesign nonesuch"):
        Ledger(redesign="nonesuch")


@pytest.mark.extended
def test_a_scenario_is_healed_after_all_changes(tmp_path, monkeypatch):
    (tmp_path / "price.feature").write_text(FEATURE)
    with Ledger(redesign="all") as site:
        monkeypatch.setenv("RLBDD_PASSWORD", site.password)
        done = rlbdd(tmp_path, "heal", "price.feature", "--url", site.url, "--out", "out")
        assert done.status == 0, done.out
        site.reset()
        assert rlbdd(tmp_path, "replay", "out", "--url", site.url).status == 0
        where = {"product_key": "Hosting", "price": 35}
        assert site.count({"entity": "products", "where": where}) == 1
