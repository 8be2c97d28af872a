"""A page that needs its service worker is read only once it has drawn."""

import pytest

from tests.exploring import maze_of, walk
from tests.servers import Answer

SERVICE = """oninstall = (event) => event.waitUntil(fetch("/slow?ms=300"));
onactivate = (event) => event.waitUntil(clients.claim());
addEventListener("fetch", (event) => event.request.url.endsWith("/label") &&
  event.respondWith(new Response("Go")));
onmessage = (event) => event.source.postMessage("Go");"""
PAGE = """<h1>Notes</h1><script>const services = navigator.serviceWorker;
const draw = (label) => document.body.insertAdjacentHTML("beforeend", `<button>${label}</button>`);
const ruled = new Promise((then) => services.controller ? then() : services.oncontrollerchange = then);
services.register("/service.js"); WAY</script>"""  # noqa: E501
WAYS = {
    "/ready": 'services.ready.then(() => draw("Go"))',
    "/fetch": 'ruled.then(() => fetch("/label")).then((it) => it.text()).then(draw)',
    "/message": """services.onmessage = (event) => draw(event.data);
      services.ready.then((it) => it.active.postMessage(1))""",
    "/reload": 'services.controller ? draw("Go") : ruled.then(() => location.reload())',
}


@pytest.mark.parametrize("path", WAYS)
def test_a_page_that_draws_with_its_service_worker_is_waited_for(browser, serve, path):
    script = Answer(SERVICE, headers={"Content-Type": "text/javascript"})
    site = serve({path: PAGE.replace("WAY", WAYS[path]), "/service.js": script})
    maze = maze_of(browser, site.url + path)
    walk(maze, "I reload the page")
    for outcome in maze.walk.route:
        assert [each.name for each in outcome.after.elements] == ["Go"]
        assert not outcome.happenings.exceptions
