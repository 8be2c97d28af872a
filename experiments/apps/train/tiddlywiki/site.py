"""A private copy of the wiki."""

import json
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from experiments.apps.train.tiddlywiki.seed import write_wiki
from rlbdd.sites.data import Data, Record
from rlbdd.sites.environments import node_modules
from rlbdd.sites.local import LocalSite

HERE = Path(__file__).parent
LISTEN = HERE.parents[1] / "listen_on_stdin.cjs"


class TiddlyWikiSite(LocalSite):
    application, account = "tiddlywiki", None
    bookkeeping = (
        "*.bag",
        "*.created",
        "*.creator",
        "*.modified",
        "*.modifier",
        "*.revision",
        "open",
    )

    def start(self) -> None:
        with self._listen() as listener:
            package = node_modules(self.application, HERE) / "tiddlywiki"
            self._make_data_folder()
            write_wiki(self._data)
            self._server_port = listener.getsockname()[1]
            node = shutil.which("node") or "node"
            command: list[str | Path] = [node, "--require", LISTEN, HERE / "serve.cjs"]
            self._serve([*command, package, self._data], listener, "/status", env={})

    def reset(self) -> None:
        self._ask("POST", "reset")

    def data(self) -> Data:
        """`open` has what is on the screen: the list of open tiddlers, and editors' drafts."""
        tables: dict[str, dict[tuple[str, ...], Record]] = {"tiddler": {}, "tag": {}, "open": {}}
        for fields in self._ask("GET", "tiddlers"):
            title = fields["title"]
            if title == "$:/StoryList" or "draft.of" in fields:
                tables["open"][title,] = fields
                continue
            for bracketed, word in re.findall(r"\[\[(.*?)\]\]|(\S+)", fields.pop("tags", "")):
                tables["tag"][title, bracketed or word] = {"of": title, "tag": bracketed or word}
            tables["tiddler"][title,] = {**fields, "id": title}
        return tables

    def _ask(self, method: str, what: str) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._server_port, timeout=60)) as connection:
            connection.request(method, f"/launcher/{what}")
            return json.load(connection.getresponse())
