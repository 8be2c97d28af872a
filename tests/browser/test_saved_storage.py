"""A saved session holds IndexedDB, and the storage of every origin on the way in."""

import io
import json

from rlbdd.browser.access import Access
from rlbdd.browser.by_hand import save_session
from rlbdd.browser.saved import read_session
from rlbdd.browser.session import Session

ANSWER = """const answer = (request) =>
  new Promise((then) => request.onsuccess = () => then(request.result));"""
FILL = """const opening = indexedDB.open("auth", 7);
opening.onupgradeneeded = () => {
  const users = opening.result.createObjectStore("users", {keyPath: ["org", "id"]});
  users.createIndex("by tag", "tags", {multiEntry: true});
  const user = {org: "acme", id: 1, tags: ["a", "b"], since: new Date(86400000),
    none: undefined, big: 9n, bytes: new Uint8Array([1, 255]),
    roles: new Map([["admin", new Set([NaN])]]), photo: new Blob(["hi"])};
  users.put(Object.assign(user, {self: user}));
  opening.result.createObjectStore("tokens", {autoIncrement: true})
    .put({token: "t-1", no: null}, new Date(0));
};
opening.onsuccess = () => location = NEXT;"""
TELL = f"""{ANSWER} (async () => {{
  const db = await answer(indexedDB.open("auth"));
  const store = (name) => db.transaction(name).objectStore(name);
  const user = await answer(store("users").index("by tag").get("b"));
  const token = await answer(store("tokens").get(new Date(0)));
  document.body.append([db.version, user.since.getTime(), "none" in user, typeof user.big,
    user.bytes[1], user.roles.get("admin").has(NaN), user.self === user, await user.photo.text(),
    JSON.stringify(token), store("tokens").autoIncrement, localStorage.via].join(" "));
}})()"""
TOLD = '7 86400000 true bigint 255 true true hi {"token":"t-1","no":null} true sso'


def shown(browser, saved, url, text):
    browser.access = Access(url, saved=saved)
    session = Session(browser)
    session.clear()
    session.open(url)
    return session.wait_for(lambda page: page.shows(text), 5)


def test_each_origin_that_signing_in_passes_is_saved_whole(
    new_browser, serve, tmp_path, monkeypatch
):
    site, other = (
        serve({"/home": "Home"}),
        serve({"/tell": f"<script>{TELL}</script>"}, host="localhost"),
    )
    site.pages["/"] = f"<script>location = '{other.url}/in'</script>"
    other.pages["/in"] = (
        f"<script>localStorage.via = 'sso'; const NEXT = '{site.url}/home'; {FILL}</script>"
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    save_session(new_browser, site.url, file := tmp_path / "session.json")
    assert shown(new_browser, read_session(file), other.url + "/tell", TOLD)


def test_playwrights_databases_are_read(chrome, serve, tmp_path):
    tell = f"""{ANSWER} answer(indexedDB.open("db")).then(async (db) => document.body.append(
      (await answer(db.transaction("s").objectStore("s").getAll()))
        .map((each) => each.at.valueOf())))"""
    site = serve({"/": f"Found <script>{tell}</script>"})
    encoded = {
        "o": [{"k": "id", "v": 2}, {"k": "at", "v": {"d": "1970-01-01T00:00:01.000Z"}}],
        "id": 1,
    }
    records = [{"value": {"id": 1, "at": "now"}}, {"valueEncoded": encoded}]
    store = {
        "name": "s",
        "autoIncrement": False,
        "keyPath": "id",
        "records": records,
        "indexes": [],
    }
    databases = [{"name": "db", "version": 1, "stores": [store]}]
    state = {
        "cookies": [],
        "origins": [{"origin": site.url, "localStorage": [], "indexedDB": databases}],
    }
    (file := tmp_path / "state.json").write_text(json.dumps(state), encoding="utf-8")
    assert shown(chrome, read_session(file), site.url, "now,1000")
