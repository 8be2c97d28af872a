"""The real CMS, changed through the forms of its admin."""

import json
import re
from urllib.parse import urlsplit

import pytest
import requests
from hydra.utils import instantiate
from omegaconf import OmegaConf

from rlbdd.goal.task import Task
from tests.sites.applications import ROOT, route_is_verified

# `site_file` wants a default task that is not reserved, and this site has none.
SETTINGS = OmegaConf.to_container(OmegaConf.load(ROOT / "conf/site/wagtail.yaml"))
TASKS = {name: Task(**task) for name, task in SETTINGS.pop("tasks").items()}
del SETTINGS["default_task"]


class Admin:
    def __init__(self, site):
        self.site, self.session = site, requests.Session()
        self.session.trust_env = False
        self.get("/")
        self.post("/admin/login/", username=site.user, password="a secret")

    def get(self, path):
        response = self.session.get(self.site.url + path)
        response.raise_for_status()
        return response.text

    def post(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.session.cookies["csrftoken"]
        response = self.session.post(self.site.url + path, fields, allow_redirects=False)
        assert response.status_code == 302, "the form was refused"

    def page(self, title):
        found = json.loads(self.get("/admin/api/main/pages/"))["items"]
        return next(each["id"] for each in found if each["title"] == title)

    def add_page(self, parent, slug, publish):
        fields = {"title": "Opening hours", "slug": slug, "body": "null"}
        fields |= {"action-publish": "yes"} if publish else {}
        self.post(f"/admin/pages/add/cms/standardpage/{self.page(parent)}/", **fields)

    def add_redirect(self, source, title):
        self.post("/admin/redirects/add/", old_path=source, redirect_page=self.page(title))

    def set_email(self, name, email):
        link = rf'href="(/admin/users/edit/\d+/)"[^>]*>\s*{name}'
        path = re.search(link, self.get("/admin/users/"))[1]
        first, last = name.split()
        names = {"username": first.lower(), "first_name": first, "last_name": last}
        self.post(path, email=email, is_active="on", **names)

    def unpublish(self, title):
        self.post(f"/admin/pages/{self.page(title)}/unpublish/")


@pytest.fixture(scope="module")
def cms():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RLBDD_PASSWORD", "a secret")
        site = instantiate(SETTINGS, _convert_="all")
    with site:
        yield site


@pytest.fixture
def admin(cms):
    cms.reset()
    return Admin(cms)


def met(site):
    return [name for name, task in TASKS.items() if site.count(task.check)]


def test_every_task_is_reserved():
    assert all(task.reserved for task in TASKS.values())


@pytest.mark.extended
def test_the_cms_counts_a_change_and_forgets_it_on_reset(cms, admin):
    # The second round would fail if a reset signed the admin out.
    for _ in range(2):
        assert met(cms) == []
        admin.unpublish("Summer book sale")
        assert met(cms) == ["unpublish_page"]
        cms.reset()


@pytest.mark.extended
def test_checks_refuse_near_misses(cms, admin):
    admin.add_page("Events", "elsewhere", publish=True)
    admin.add_page("About us", "draft", publish=False)
    admin.add_redirect("join", "Membership")
    admin.add_redirect("join-us", "Contact")
    admin.set_email("Owen Clarke", "other@example.org")
    admin.set_email("Maria Santos", "o.clarke@example.org")
    admin.unpublish("Story time")
    assert met(cms) == []
    cms.reset()
    admin.add_page("About us", "hours", publish=True)
    admin.add_redirect("join-us", "Membership")
    admin.set_email("Owen Clarke", "o.clarke@example.org")
    admin.unpublish("Summer book sale")
    assert met(cms) == list(TASKS)


@pytest.mark.extended
def test_pages_load_nothing_from_other_hosts(admin):
    editor = f"/admin/pages/{admin.page('Contact')}/edit/"
    pages = "".join(map(admin.get, ["/", "/admin/users/", "/admin/account/", editor, "/site/"]))
    files = re.findall(r'(?:src|<link [^>]*href)="([^"]+)"', pages)
    assert {urlsplit(file).hostname for file in files} <= {None, "127.0.0.1"}
    assert "w-upgrade" not in pages  # the script that asks for the latest release


@pytest.mark.extended
@pytest.mark.parametrize("task", TASKS)
def test_the_written_route_does_the_task(task, tmp_path):
    assert route_is_verified("wagtail", task, tmp_path)
    assert json.loads((tmp_path / "summary.json").read_text())["unverified_scenarios"] == 0
