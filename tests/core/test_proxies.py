"""A proxy in the environment gets what is for other machines, and nothing else."""

import os
import socketserver
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from rlbdd.browser.chrome import Chrome
from rlbdd.browser.discovery import installed_chrome
from rlbdd.core.errors import ModelDown, UsageError
from rlbdd.core.proxies import needs_no_proxy, spare_loopback
from tests.backends import BACKENDS, started
from tests.llm.fake import Fake
from tests.llm.test_model import GOOD, ask

NAMES = ("http_proxy", "https_proxy", "all_proxy", "no_proxy")


class Recorder(socketserver.StreamRequestHandler):
    """Forwards nothing."""

    def handle(self):
        self.server.asked += self.rfile.readline().decode().split()[1:2]
        while self.rfile.readline().strip():
            pass
        self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\nThe proxy")


@pytest.fixture(autouse=True)
def _no_proxy_of_this_machine(monkeypatch):
    for name in (*NAMES, *map(str.upper, NAMES)):
        monkeypatch.setenv(name, "")  # so that it is restored, whoever sets it
        monkeypatch.delenv(name)


@pytest.fixture
def proxy(request, monkeypatch):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Recorder) as server:
        server.asked, server.daemon_threads = [], True
        for name in getattr(request, "param", NAMES[:3]):
            monkeypatch.setenv(name, f"http://127.0.0.1:{server.server_address[1]}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.mark.browser
@pytest.mark.parametrize("backend", BACKENDS)
def test_a_browser_starts_and_sends_the_proxy_only_other_sites(backend, proxy, serve):
    site = serve({"/": "The site"})
    with started(backend) as browser:
        browser.clear()
        for url, text in ((site.url, "The site"), ("http://outside.test/", "The proxy")):
            browser.open(url)
            assert browser.read(None).text == text
    assert all(each.startswith("http://outside.test/") for each in proxy.asked)


@pytest.mark.browser
def test_a_whole_chromium_calls_nobody(proxy, serve):
    """Unlike the headless shell, it has services. They start within a second or two."""
    if not (binary := installed_chrome(headless=False)[0]):
        pytest.skip("only the headless shell is installed")
    site = serve({"/": '<form><input type="password"></form><img src="/slow?ms=2000">'})
    with closing(Chrome(binary=binary)) as browser:
        browser.clear()
        browser.open(site.url)
        browser.read(None)
    assert "/slow" in site.paths() and proxy.asked == []


CLIENTS = """
import subprocess, sys, urllib.request, requests, rlbdd
child = "import sys, urllib.request; urllib.request.urlopen(sys.argv[1])"
for url in sys.argv[1:]:
    requests.get(url), urllib.request.urlopen(url)
    subprocess.run([sys.executable, "-S", "-c", child, url], check=True)
"""


@pytest.mark.parametrize("proxy", [["http_proxy"], ["HTTP_PROXY", "ALL_PROXY"]], indirect=True)
def test_importing_spares_loopback_for_any_client_and_child(proxy, serve):
    site = serve({"/": "The site"})
    urls = (site.url, f"http://localhost:{site.port}", "http://outside.test/")
    subprocess.run([sys.executable, "-c", CLIENTS, *urls], check=True)
    assert (len(site.asked), proxy.asked) == (6, ["http://outside.test/"] * 3)


def test_only_a_model_elsewhere_is_asked_through_the_proxy(proxy, serve, tmp_path, monkeypatch):
    fake = serve(kind=Fake)
    fake.script = {"computing": [GOOD]}
    assert (ask(fake.model(tmp_path / "a")), proxy.asked) == ("yes", [])
    with pytest.raises(ModelDown):
        ask(fake.model(tmp_path / "b", url="http://outside.test/v1", retries=0))
    assert proxy.asked == ["http://outside.test/v1/chat/completions"]
    monkeypatch.setenv("all_proxy", "socks://ada:s3cret@127.0.0.1:1")
    assert ask(fake.model(tmp_path / "c")) == "yes"
    with pytest.raises(UsageError, match="all_proxy") as refusal:
        fake.model(tmp_path, url="http://outside.test/v1")
    assert "s3cret" not in str(refusal.value)


def test_the_users_own_exceptions_stay(monkeypatch):
    spare_loopback()
    assert "no_proxy" not in os.environ
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", "wiki.test, localhost")
    for _ in range(2):
        spare_loopback()
    hosts = os.environ["no_proxy"].split(",")
    assert os.environ["NO_PROXY"] == os.environ["no_proxy"]
    assert {"wiki.test", "127.0.0.1"} <= set(hosts) and len(hosts) == len(set(hosts))
    monkeypatch.setenv("no_proxy", "*")
    spare_loopback()
    assert os.environ["no_proxy"] == "*"


def test_loopback_is_known_by_any_of_its_names():
    own = ("LOCALHOST.", "llm.localhost:1", "127.0.1.1", "[::1]:8", "0.0.0.0")
    others = ("notlocalhost", "localhost.test", "127.0.0.1.test", "10.0.0.1")
    assert [each for each in own + others if needs_no_proxy(f"http://{each}/v1")] == list(own)
