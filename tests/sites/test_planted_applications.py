"""The defects that a proxy plants in Oscar and Gitea."""

from contextlib import ExitStack
from functools import cache

import pytest
import requests
from hydra.utils import get_class

from rlbdd.core.errors import UsageError
from rlbdd.core.processes import free_port
from tests.sites.applications import is_listening, needs, site_file
from tests.sites.planted_routes import Sign, check_catalogue, play, shows_only_when_planted

_IS_COVERED = """((box) => !it.contains(
  document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
))(it.getBoundingClientRect())"""
_NAME_REACHES_COUNT = """it.querySelector(".gt-ellipsis").getBoundingClientRect().right >
  it.querySelector(".open-issues").getBoundingClientRect().left + 30"""

SIGNS = {
    "oscar": {
        "breadcrumb_to_wrong_category": Sign(
            lambda visit: "clothing" in visit.path,
            "/catalogue/enamel-teapot_12/",
            '"Kitchen" leads to /catalogue/category/clothing_2/',
        ),
        "search_fails_on_apostrophe": Sign(
            lambda visit: visit.answered(500), "/search/?q=cook%27s", "GET /search/ answered 500"
        ),
        "wrong_product_added": Sign(
            lambda visit: visit.shows("Canvas Cap has been added"),
            "/catalogue/",
            "Adding Merino Scarf added Canvas Cap",
        ),
        "save_for_later_throws": Sign(
            lambda visit: visit.threw("saveLine"),
            "/basket/#",
            "TypeError: o.basket.saveLine is not a function",
        ),
        "dead_update_button": Sign(
            lambda visit: not visit.happened.requests and not visit.shows("£45.75"),
            "/basket/",
            '"Update" does nothing',
        ),
        "total_omits_last_line": Sign(
            lambda visit: "£89.75" not in visit.of("#basket_totals", "it.innerText"),
            "/basket/",
            '"Order total" is £15.25, but its lines add up to £89.75',
        ),
        "last_name_not_saved": Sign(
            lambda visit: visit.shows("Profile updated") and not visit.shows("Sample"),
            "/accounts/profile/edit/",
            '"Last name" was saved as "Sample", and is empty',
        ),
        "template_marks_in_wish_lists": Sign(
            lambda visit: visit.shows("{{ wishlist.lines.count }}"),
            "/accounts/wishlists/",
            "Number of products: {{ wishlist.lines.count }}",
        ),
        "clipped_security_code_help": Sign(
            lambda visit: visit.of("#id_ccv + small", "it.scrollHeight > it.clientHeight + 10"),
            "/checkout/payment-details/",
            '"This is the 3 or 4 digit security number" is cut off',
        ),
        "card_number_rejection": Sign(
            lambda visit: visit.threw("classList"),
            "/checkout/payment-details/",
            "TypeError: Cannot read properties of null (reading 'classList')",
        ),
    },
    "gitea": {
        "comment_fails_on_accents": Sign(
            lambda visit: visit.answered(500),
            "/demo/storefront/issues/1/comments",
            "POST /demo/storefront/issues/1/comments answered 500",
        ),
        "due_date_a_day_early": Sign(
            lambda visit: visit.of(".milestone-card", "it.innerHTML.includes('2031-03-14')"),
            "/demo/storefront/milestones/1/edit",
            '"Due Date (optional)" was saved as "2031-03-15", and holds "2031-03-14"',
        ),
        "nan_progress": Sign(
            lambda visit: visit.shows("NaN%"), "/demo/storefront/milestones", "Version 1: NaN%"
        ),
        "recent_commits_never_load": Sign(
            lambda visit: not visit.session.wait_for(lambda _: visit.of("canvas", "!!it"), 5),
            "/demo/storefront/activity/recent-commits",
            '"Loading recent commits…" does not end',
        ),
        "covered_add_collaborator": Sign(
            lambda visit: visit.of("#repo-collab-form button", _IS_COVERED),
            "/demo/storefront/settings/collaboration",
            '"Add Collaborator" cannot be clicked',
        ),
        "settings_redirect_lacks_owner": Sign(
            lambda visit: visit.path == "/storefront/settings" and visit.answered(404),
            "/storefront/settings",
            "GET /storefront/settings answered 404",
        ),
        "blank_new_project": Sign(
            lambda visit: visit.of("body", "!it.innerText.trim()"),
            "/demo/storefront/projects/new",
            "The page is blank",
        ),
        "label_overlaps_count": Sign(
            lambda visit: visit.of(".issue-label-list .item:nth-child(2)", _NAME_REACHES_COUNT),
            "/demo/storefront/labels",
            '"documentation" and "0 open issues/pull requests" overlap',
        ),
        "oldest_sorts_newest_first": Sign(
            lambda visit: visit.of("#issue-list .issue-title", "it.innerText.includes('footer')"),
            "/demo/storefront/issues?sort=oldest",
            '"Oldest" lists the newest first',
        ),
    },
}
NEEDS = {"oscar": (), "gitea": needs("micromamba", "gitea")}
each_application = pytest.mark.parametrize(
    "application", [pytest.param(name, marks=NEEDS[name]) for name in SIGNS]
)


def built(application, **settings):
    settings = site_file(application)[0] | settings
    return get_class(settings.pop("_target_"))(**settings)


@pytest.fixture(scope="module")
def running():
    """Starts each application, clean or planted, when it is first asked for."""
    with ExitStack() as sites:
        yield cache(lambda name, defects: sites.enter_context(built(name, defects=defects)))


@pytest.mark.parametrize("application", SIGNS)
def test_the_catalogue_is_consistent(application):
    check_catalogue(application, SIGNS[application])


@pytest.mark.parametrize("application", SIGNS)
def test_defects_are_checked_and_recorded_before_anything_starts(application):
    assert built(application).name == application
    planted = built(application, defects="main")
    assert planted.name == f"{application}+planted"
    assert planted.serve_command.endswith(" site.defects=main")
    with pytest.raises(UsageError, match="no planted defect typo"):
        built(application, defects=["typo"])
    with pytest.raises(UsageError, match="no planted defect held_out"):
        built(application, defects="held_out")


@pytest.mark.extended
@each_application
def test_a_task_is_done_counted_and_reset_through_the_proxy(chrome, running, application):
    site = running(application, "main")
    task = site_file(application)[1][{"oscar": "wishlist", "gitea": "close_issue"}[application]]
    assert play(chrome, site, "\n".join(task.route)).shows(task.until.text)
    assert site.count(task.check) == 1
    site.reset()
    assert site.count(task.check) == 0


@pytest.mark.extended
@each_application
def test_the_proxy_has_the_given_port_and_leaves_no_trace(application):
    port = free_port()
    with built(application, defects="main", port=port) as site, requests.Session() as web:
        web.trust_env = False
        page = web.get(site.url).text
        assert site.url == f"http://127.0.0.1:{port}"
        assert page.count("127.0.0.1:") == page.count(f"127.0.0.1:{port}")
        assert not [name for name in SIGNS[application] if name in page]
    assert not is_listening(site)


@pytest.mark.extended
@each_application
def test_the_first_task_can_be_done_with_every_defect_on(chrome, running, application):
    settings, site = site_file(application), running(application, "main")
    task = next(iter(settings[1].values()))
    play(chrome, site, "\n".join(task.route))
    assert site.count(task.check) == 1


@pytest.mark.extended
@pytest.mark.parametrize(
    ("application", "name"),
    [pytest.param(site, name, marks=NEEDS[site]) for site in SIGNS for name in SIGNS[site]],
)
def test_a_defect_shows_only_when_planted(chrome, running, application, name):
    clean, planted = running(application, None), running(application, "main")
    shows_only_when_planted(chrome, clean, planted, name, SIGNS[application][name])
