"""The real forge, changed through its API."""

import os

import pytest
import requests

from rlbdd.core.errors import UsageError
from rlbdd.sites.gitea import GiteaSite
from tests.sites.applications import configured, each_task, is_listening, needs, route_is_verified


@pytest.mark.extended
@needs("micromamba", "gitea")
def test_the_forge_counts_a_change_and_forgets_it_on_reset(monkeypatch):
    monkeypatch.setenv("RLBDD_PASSWORD", "a secret")
    site, met = configured("gitea")
    with site, requests.Session() as api:
        api.auth, api.trust_env = (site.user, "a secret"), False

        def post(path, **fields):
            api.post(f"{site.url}/api/v1/{path}", json=fields).raise_for_status()

        # The second round would be refused if the file or the repository were still on disk.
        for _ in range(2):
            post("repos/demo/storefront/issues", title="Something else")
            post("repos/demo/storefront/contents/NOTES.md", content="")
            assert met() == []
            post("repos/demo/storefront/issues", title="Checkout times out")
            post("user/repos", name="handbook", description="Team notes", private=True)
            assert met() == ["create_issue", "create_repository"]
            site.reset()
            assert met() == []
    assert not is_listening(site)


def test_with_no_way_to_get_gitea_both_are_named(tmp_path, monkeypatch):
    monkeypatch.setenv("RLBDD_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(UsageError, match=r"needs micromamba.*or put Gitea .* on PATH"), GiteaSite():
        pass


@pytest.mark.extended
@each_task("gitea")
def test_the_written_route_does_the_task(task, tmp_path):
    assert route_is_verified("gitea", task, tmp_path)
