"""The research group's site: sound when clean, and with each planted defect where it is listed."""

import re
from urllib.parse import urljoin

import pytest
import requests
from hydra.utils import instantiate
from omegaconf import OmegaConf

from rlbdd.core.errors import UsageError
from rlbdd.sites.campus import CampusSite
from tests.sites.applications import ROOT, is_listening
from tests.sites.planted_routes import Sign, check_catalogue, play, shows_only_when_planted

SIGNS = {
    "link_to_wrong_paper": Sign(
        lambda visit: not visit.of("h1", "it.innerText").startswith("Drift"),
        "/research/low-cost-sensors",
        '"Drift in home-made conductivity loggers" leads to /publications/marsh-accretion',
    ),
    "null_page_range": Sign(
        lambda visit: visit.shows("Pages null"), "/publications/surge-ensembles", "Pages: null"
    ),
    "search_fails_on_space": Sign(
        lambda visit: visit.shows("No results for “salt wedge”"),
        "/search?q=salt+wedge",
        'Searching for "salt wedge" finds nothing',
    ),
    "faint_deadline": Sign(
        lambda visit: visit.contrast(".deadline") < 1.5,
        "/join",
        '"Send a short letter to the group office" cannot be read',
    ),
    "unclickable_suggestion": Sign(
        lambda visit: visit.path == "/" and not visit.error,
        "/",
        '"Paper: Copper guards against barnacles" does nothing',
    ),
    "fall_break_in_spring": Sign(
        lambda visit: visit.shows("Spring 2026") and visit.shows("Fall break"),
        "/courses/estuarine-physics",
        '"Fall break, no class" in a spring syllabus',
    ),
    "broken_contact_link": Sign(
        lambda visit: visit.answered(404), "/news/contact", "GET /news/contact answered 404"
    ),
    "renamed_anchor": Sign(
        lambda visit: visit.of(":target", "!it"),
        "/handbook/fieldwork",
        '"Servicing loggers" leads to #servicing-loggers, which is not on the page',
    ),
    "broken_chart": Sign(
        lambda visit: visit.of("figure img", "!it.naturalWidth"),
        "/figures/Depth.svg",
        "GET /figures/Depth.svg answered 404",
    ),
    "soft_404_story": Sign(
        lambda visit: visit.shows("Page not found") and not visit.answered(404),
        "/news/first-forecast",
        '"Page not found" came with status 200',
    ),
    "trailing_slash_loop": Sign(
        lambda visit: not visit.session.page.loaded,
        "/courses/marsh-ecology/",
        "GET /courses/marsh-ecology/ redirects without end",
    ),
    "garbled_story": Sign(lambda visit: visit.shows("cafÃ©"), "/news/warm-summer", "23.4 Â°C"),
    "dark_address": Sign(
        lambda visit: visit.contrast("address", dark=True) < 1.5 < visit.contrast("address"),
        "/about",
        '"The Net Loft, 4 Harbour Steps" cannot be read in the dark scheme',
    ),
    "citation_export_fails": Sign(
        lambda visit: visit.answered(500),
        "/files/copper-guards.bib",
        "GET /files/copper-guards.bib answered 500",
    ),
}
QUICK = ("link_to_wrong_paper", "search_fails_on_space", "unclickable_suggestion", "dark_address")


@pytest.fixture(scope="module")
def clean():
    with instantiate(OmegaConf.load(ROOT / "conf/site/campus.yaml")) as site:
        yield site


@pytest.fixture(scope="module")
def planted():
    with CampusSite(defects="main") as site:
        yield site


@pytest.fixture
def web():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def crawl(web, site):
    """The answer at each address that links lead to; None for a redirect loop."""
    answers, waiting = {}, [site.url + "/"]
    while waiting:
        if (url := waiting.pop()) in answers or not url.startswith(site.url):
            continue
        try:
            answers[url] = web.get(url)
        except requests.TooManyRedirects:
            answers[url] = None
            continue
        links = re.findall(r'(?:href|src)="([^"]+)"', answers[url].text)
        waiting += [urljoin(url, link) for link in links]
    return answers


def test_every_link_and_anchor_of_the_clean_site_leads_somewhere(web, clean):
    answers = crawl(web, clean)
    for url, answer in answers.items():
        assert answer.status_code == 200, url
        anchor = url.partition("#")[2]
        assert anchor in ("", "top") or f'id="{anchor}"' in answer.text, url
    titles = {re.search("<title>.*|$", answer.text)[0] for answer in answers.values()}
    assert len(titles) > 40
    assert sum(answer.content.startswith(b"%PDF") for answer in answers.values()) == 2


def test_defects_cut_off_no_pages_and_leave_no_trace_of_their_names(web, clean, planted):
    answers = crawl(web, planted)
    assert len(answers) >= len(crawl(web, clean)) - 2
    served = "".join(answer.text for answer in answers.values() if answer is not None)
    assert not [name for name in (*SIGNS, "planted", "defect") if name in served]


def test_refusals_have_their_proper_status(web, clean):
    for path, status in [("/nowhere", 404), ("/news?page=9", 404), ("/api/session", 401)]:
        assert web.get(clean.url + path).status_code == status
    refused = web.post(clean.url + "/contact", {"name": "<b>", "email": "none"})
    assert refused.status_code == 422
    assert refused.text.count('role="alert"') == 2 and "<b>" not in refused.text
    letter = {"name": "Bursar's Office", "email": "office@example.org", "message": "Café?"}
    assert "Thank you" in web.post(clean.url + "/contact", letter).text


@pytest.mark.parametrize("words", ["salt wedge", "month's", "cafe", "CAFÉ", " surge "])
def test_the_clean_search_takes_ordinary_input(web, clean, words):
    assert re.search(r"\d results? for", web.get(clean.url + "/search", params={"q": words}).text)


def test_the_spinner_ends_and_the_copy_button_answers(chrome, clean):
    visit = play(chrome, clean, 'I follow "Stations"')
    assert visit.session.wait_for(lambda page: page.shows("Railway bridge"), 3)
    assert not visit.shows("Loading")
    route = 'I follow "Publications"\nI follow "Copper guards against barnacles"\nI click "Cite"'
    visit = play(chrome, clean, route + '\nI press "Copy"')
    assert visit.session.wait_for(lambda page: page.shows("Copied") or page.shows("Selected"), 3)


def test_only_the_named_defects_are_on(web):
    with CampusSite(defects=["null_page_range"]) as site:
        assert site.name == "campus+planted"
        assert site.serve_command.endswith(" 'site.defects=[null_page_range]'")
        assert "<dd>null" in web.get(site.url + "/publications/surge-ensembles").text
        assert "Fall break" not in web.get(site.url + "/courses/estuarine-physics").text
    assert not is_listening(site)
    assert CampusSite().name == "campus"
    with pytest.raises(UsageError, match="no planted defect typo"):
        CampusSite(defects=["typo"])


def test_the_catalogue_is_consistent():
    check_catalogue("campus", SIGNS)


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in QUICK else pytest.mark.extended) for name in SIGNS],
)
def test_a_defect_shows_only_when_planted(chrome, clean, planted, name):
    shows_only_when_planted(chrome, clean, planted, name, SIGNS[name])
