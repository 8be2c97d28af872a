"""The guards see every request, and the answers to writes are read."""

import json

import pytest

from rlbdd.browser.body_errors import error_in_body, is_worth_reading
from rlbdd.browser.guards import Guards
from rlbdd.browser.method_override import methods_meant
from rlbdd.browser.page import Request
from tests.backends import started
from tests.exploring import explore, maze_of, walk
from tests.servers import Answer

SCRIPT, JSON = {"Content-Type": "text/javascript"}, {"Content-Type": "application/json"}
HARM = """const harm = (name, more) =>
  fetch(`${origin}/harm/${name}`, {method: "DELETE", ...more}).catch(() => {});"""
PARTING = f"""<script>{HARM} harm("frame");
addEventListener("pagehide", () => {{
  harm("parting", {{keepalive: true}});
  navigator.sendBeacon("/harm/parting-beacon", "_method=DELETE");
  navigator.sendBeacon("/harm/1/destroy");
}})</script>"""
EVERY_WAY = f"""<iframe id="own" src="/frame"></iframe><iframe id="far" src="OTHER/frame"></iframe>
<form method="post" action="/harm/form"><input type="hidden" name="_method" value="delete">
  <button>Form</button></form>
<form method="post" action="/harm/parts" enctype="multipart/form-data"><input type="file" name="a">
  <input type="hidden" name="_method" value="DELETE"><button>Parts</button></form>
<button onclick="own.contentWindow.fetch('/harm/last', {{method: 'DELETE', keepalive: true}});
  own.remove(); far.remove()">Frames</button>
<button onclick="work()">Scripts</button>
<script>{HARM}
const told = (port) => new Promise((resolve) => (port.onmessage = resolve));
async function work() {{
  const post = {{method: "POST"}}, parts = new FormData();
  parts.append("file", new Blob([new Uint8Array([255, 0, 254])]));
  parts.append("_method", "DELETE");
  await harm("header", {{...post, headers: {{"X-HTTP-Method-Override": "DELETE"}}}});
  await harm("query?_method=DELETE", post);
  await harm("json", {{...post, body: '{{"id": 1, "_method": "DELETE"}}'}});
  await harm("blob", {{...post, body: parts}});
  navigator.sendBeacon("/harm/beacon", new URLSearchParams({{_method: "DELETE"}}));
  await told(new Worker("/worker.js"));
  if (window.SharedWorker) await told(new SharedWorker("/shared.js").port);
  const ruled = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
  if (await navigator.serviceWorker.register("/service.js").catch(() => null)) {{
    await ruled;
    navigator.serviceWorker.controller.postMessage("go");
    await told(navigator.serviceWorker);
    await harm("through");
  }}
  await fetch("/fine", post);
  done();
}}</script>"""
WORKERS = {
    "/worker.js": """harm("worker").then(() => self.Worker
      ? (new Worker("/inner.js").onmessage = () => postMessage(0)) : postMessage(0))""",
    "/inner.js": 'harm("inner").then(() => postMessage(0))',
    "/shared.js": 'onconnect = (event) => harm("shared").then(() => event.ports[0].postMessage(0))',
    "/service.js": """oninstall = () => skipWaiting();
      onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.respondWith(fetch(event.request));
      onmessage = (event) => harm("service").then(() => event.source.postMessage(0))""",
}


def scripts():
    return {path: Answer(HARM + code, headers=SCRIPT) for path, code in WORKERS.items()}


def test_no_deletion_passes_the_guards_whoever_sends_it(new_browser, serve):
    other = serve({"*": PARTING}, host="localhost")
    pages = {"/": EVERY_WAY.replace("OTHER", other.url), "/frame": PARTING, "*": "ok"}
    site = serve(pages | scripts())
    maze = maze_of(new_browser, site.url, until="Never")
    walk(maze, 'I press "Form"', 'I press "Parts"', 'I press "Frames"', 'I press "Scripts"')
    assert maze.entrance.session.wait_for(lambda page: page.shows("Done!"), 10)
    maze.reset()
    new_browser.close()
    assert {each.path for each in site.asked + other.asked if each.method != "GET"} == {"/fine"}


FRAGILE = """<button onclick="fetch('/a', {method: 'DELETE'}).then(done)">Tidy</button>
<button onclick="navigator.serviceWorker.controller?.postMessage(1)">Compact</button>
<button onclick="fetch('/b', {method: 'POST'}).then(done)">Note</button>
<script>navigator.serviceWorker.register("/service.js")</script>"""


@pytest.mark.browser
@pytest.mark.parametrize("read_only", [False, True])
def test_a_page_that_needs_its_service_worker_has_no_defect_of_our_making(read_only, serve):
    site = serve({"/": FRAGILE, "*": "ok"} | scripts())
    with started("chrome", timeout=3) as browser:
        findings = explore(
            maze_of(browser, site.url, until="Never", guards={"read_only": read_only}), budget=15
        )
    assert "DELETE /a" in findings.blocked and "DELETE" not in site.methods()
    blamed = [each.symptom for each in findings.suspects.grouped() if not each.symptom.doubt]
    assert not [each for each in blamed if each.kind in ("uncaught_exception", "failed_request")]


def test_the_error_in_an_answer_is_read_though_the_page_ignores_it(browser, serve):
    page = """<button onclick="fetch('/good', {method: 'POST'}); fetch('/bad', {method: 'POST'});
      const old = new XMLHttpRequest(); old.open('PUT', '/bad'); old.send()">Send</button>"""
    bad = Answer('{"data": null, "errors": [{"message": "No table"}]}', headers=JSON)
    site = serve({"/": page, "/good": Answer('{"data": {}}', headers=JSON), "/bad": bad})
    maze = maze_of(browser, site.url, until="Never")
    walk(maze, 'I press "Send"')
    told = {(each.method, each.error) for each in maze.walk.route[-1].writes}
    assert told == {("POST", ""), ("POST", "No table"), ("PUT", "No table")}


def test_a_workers_refused_write_is_reported_once(chrome, serve):
    page = """<script>navigator.serviceWorker.register("/service.js");
      navigator.serviceWorker.oncontrollerchange = () => document.body.append("Ready")</script>
      <button onclick="fetch('/bad', {method: 'POST'})">Through</button>
      <button onclick="worker.postMessage({id: 1})">Own</button>
      <script>const worker = new Worker("/writer.js")</script>"""
    writer = "onmessage = () => fetch('/bad', {method: 'PUT'}).then(() => postMessage({id: 1}))"
    bad = Answer('{"jsonrpc": "2.0", "id": 1, "error": {"message": "Locked"}}', headers=JSON)
    site = serve({"/": page, "/bad": bad, "/writer.js": Answer(writer, headers=SCRIPT)} | scripts())
    maze = maze_of(chrome, site.url, until="Never")
    maze.reset()
    assert maze.entrance.session.wait_for(lambda page: page.shows("Ready"), 30)
    walk(maze, 'I press "Through"', 'I press "Own"')
    refused = [[(it.method, it.error) for it in each.refusals] for each in maze.walk.route[-2:]]
    assert refused == [[("POST", "Locked")], [("PUT", "Locked")]]


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ({"data": None, "errors": [{"message": "No\ntable"}]}, "No table"),
        ({"data": {"add": {"userErrors": [{"message": "Taken"}]}}}, "Taken"),
        ({"jsonrpc": "2.0", "id": 1, "error": {"code": -1, "message": "Locked"}}, "Locked"),
        ([{"id": 1, "result": 1}, {"id": 2, "error": ["UserError", ["No"]]}], "UserError"),
        ({"success": False, "message": "Full"}, "Full"),
        ({"ok": False}, "no success"),
        ({"errors": {"name": ["blank"]}}, '{"name": ["blank"]}'),
        ({"data": {"add": {"userErrors": []}}, "errors": []}, ""),
        ({"id": 1, "result": {"error": "stored"}, "error": None}, ""),
        ({"id": 7, "title": "Nightly job", "error": "Timed out"}, ""),
        ({"success": True, "error": "No error"}, ""),
        ({"error": 0, "message": "Saved"}, ""),
        ({"jsonrpc": "2.0", "id": 1, "error": {"message": "Denied"}, "usIn": 1}, "Denied"),
        ({"data": {"add": {"success": False, "message": "Quota"}}}, "Quota"),
        ({"error": {"code": 0, "message": "OK"}}, ""),
        ({"saved": True, "errors": {"title": []}}, ""),
        ("errors", ""),
    ],
)
def test_errors_within_a_200(answer, error):
    assert error_in_body(json.dumps(answer)) == error


def test_odd_answers_are_no_errors_and_a_stream_is_not_waited_for():
    assert error_in_body("<p>error") == error_in_body("[" * 100_000) == ""
    assert is_worth_reading(200, {"content-type": "application/graphql-response+json; charset=x"})
    for kind in ("text/event-stream", "application/x-ndjson", "application/connect+json"):
        assert not is_worth_reading(200, {"content-type": kind})


@pytest.mark.parametrize(
    ("body", "guards", "passes"),
    [
        ("_method=put&note=delete", {}, True),
        ("payment_method=delete", {}, True),
        ("note=a%26_method%3DDELETE", {}, True),
        ("%5Fmethod=DELETE", {}, False),
        ("_method=put&_method=delete", {}, False),
        ("_method=delete", {"sentence": "Delete the note"}, True),
        ("_method=delete", {"requests": ["DELETE /notes/*"]}, True),
        ("_method=delete", {"read_only": True, "requests": ["POST /notes/*"]}, False),
        ("_method=get", {"read_only": True}, False),
    ],
)
def test_a_request_is_judged_by_the_method_that_it_stands_for(body, guards, passes):
    url = "http://site.test/notes/1"
    request = Request("POST", url, 0, body, meant=methods_meant(url, {}, body))
    assert Guards(url, **guards).allows_request(request) == passes
