"""The real sync server, with a budget changed through Actual's own client library."""

import subprocess

import pytest
import requests

from rlbdd.sites.actual import site as actual
from rlbdd.sites.environments import node_modules
from tests.sites.applications import configured, each_task, is_listening, needs, route_is_verified

pytestmark = pytest.mark.extended

ADD_ACCOUNT = """
import * as api from "@actual-app/api";
const [serverURL, dataDir, name, cents] = process.argv.slice(1);
await api.init({ serverURL, dataDir, password: process.env.RLBDD_PASSWORD });
await api.downloadBudget((await api.getBudgets())[0].groupId);
await api.createAccount({ name }, Number(cents));
await api.sync();
await api.shutdown();
"""


@needs("micromamba", "npm")
def test_the_budget_counts_a_change_and_forgets_it_on_reset(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("RLBDD_PASSWORD", "a secret")
    monkeypatch.setattr(actual, "SYNC_SECONDS", 0)  # this client has synced when it ends
    site, met = configured("actual")

    def add_account(name, cents):
        node, folder = actual._node(), tmp_path_factory.mktemp("client")
        script = [node, "--input-type=module", "--eval", ADD_ACCOUNT]
        project = node_modules("actual", actual.SOURCE, node).parent
        subprocess.run([*script, site.url, folder, name, str(cents)], cwd=project, check=True)

    with site, requests.Session() as client:
        client.trust_env = False
        # Its pages have a field for another server's address, which an agent may fill in.
        policy = client.get(site.url, timeout=60).headers["Content-Security-Policy"]
        assert "connect-src 'self'" in policy.split("; ")
        add_account("Holiday Fund", 300)
        add_account("A name of more than 127 bytes " * 5, 30000)
        assert met() == []
        add_account("Holiday Fund", 30000)
        assert met() == ["add_account"]
        site.reset()
        assert met() == []
        assert site.count({"record": "account"}) == 2
    assert not is_listening(site)


@each_task("actual")
def test_the_written_route_does_the_task(task, tmp_path):
    assert route_is_verified("actual", task, tmp_path)
