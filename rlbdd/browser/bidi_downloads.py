"""Reads what a BiDi browser has downloaded, through the browser, whose disk may be a Grid's."""

import base64
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from rlbdd.browser.devtools import CommandFailed, DevTools, Message
from rlbdd.browser.downloads import MOST_DOWNLOADED, TOO_LARGE, Download, take_file

_FOLDER = "rlbdd-download-"
_NEW_INPUT = """document.documentElement.appendChild(
  Object.assign(document.createElement("input"), {type: "file"}))"""
_CONTENT = f"""new Promise((resolve, reject) => {{
  const [file] = document.querySelector("input").files, reader = new FileReader();
  if (file.size > {MOST_DOWNLOADED}) return resolve("null");
  reader.onload = () => resolve(JSON.stringify(reader.result.split(",")[1] ?? ""));
  reader.onerror = reject;
  reader.readAsDataURL(file);
}})"""


@dataclass
class BidiDownloads:
    """Files go into the browser's profile, which its driver deletes with the session."""

    session: DevTools
    profile: str
    is_local: bool
    _folders: int = 0

    def expect(self, visitor: str) -> None:
        """Each time in a new folder, since Firefox would rename a file that is already there."""
        self._folders += 1
        separator = "\\" if "\\" in self.profile else "/"
        folder = f"{self.profile}{separator}{_FOLDER}{self._folders}"
        allowed = {"type": "allowed", "destinationFolder": folder}
        behavior = allowed if self.profile else {"type": "denied"}
        self.session.send(
            "browser.setDownloadBehavior", downloadBehavior=behavior, userContexts=[visitor]
        )

    def delete_late_files(self) -> None:
        """Those that ended after the time-out were never taken."""
        if self.is_local and self.profile:
            for folder in Path(self.profile).glob(f"{_FOLDER}*"):
                shutil.rmtree(folder, ignore_errors=True)

    def take(self, name: str, path: str) -> Download:
        if self.is_local:
            return take_file(name, Path(path))
        try:
            content = self._through_a_file_input(path)
        except (CommandFailed, KeyError):
            return Download(name, unread="cannot be read from the Grid")
        if content is None:
            return Download(name, unread=TOO_LARGE)
        return Download.of(name, base64.b64decode(content))

    def _through_a_file_input(self, path: str) -> str | None:
        """In a tab that is not the visitor's, so that no page of the site can see it."""
        call = self.session.call
        tab = call("browsingContext.create", type="tab", background=True)["context"]

        def evaluated(expression: str) -> Message:
            asked = {"expression": expression, "target": {"context": tab}, "awaitPromise": True}
            result: Message = call("script.evaluate", **asked)["result"]
            return result

        try:
            field = {"sharedId": evaluated(_NEW_INPUT)["sharedId"]}
            call("input.setFiles", context=tab, element=field, files=[path])
            content: str | None = json.loads(evaluated(_CONTENT)["value"])
            return content
        finally:
            self.session.send("browsingContext.close", context=tab)
