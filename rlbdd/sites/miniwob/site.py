"""`site=miniwob`. Every task gets the same script, and nothing else."""

import mimetypes
from collections.abc import Callable
from pathlib import Path

from rlbdd.core.errors import UsageError
from rlbdd.goal.task import Instance, Task
from rlbdd.sites.environments import package_files
from rlbdd.sites.local import LocalSite
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse

_PIN = "miniwob==1.1.0"


class MiniWoBSite(LocalSite):
    application = "miniwob"
    account = None
    sets_tasks = True

    def start(self) -> None:
        self._pages = (package_files(self.application, _PIN) / "miniwob" / "html").resolve()
        listener = self._listen_in_front()
        self._answer_with(self._answer, listener)
        self.url = self._address(listener)

    def reset(self) -> None:
        """The site stores nothing."""

    def instance_of(self, task: Task, instance: Instance, read: Callable[[str], str]) -> Task:
        page = next(iter(task.start), "").partition("?")[0]
        if not self._file_at(page):
            raise UsageError(f"MiniWoB++ has no page {page}: start at /miniwob/TASK.html.")
        start = f"{page}?seed={'test' if instance.unseen else 'train'}-{instance.seed}"
        return task.model_copy(update={"goal": read(f"{start}&instruction"), "start": [start]})

    def _file_at(self, path: str) -> Path | None:
        file = (self._pages / path.lstrip("/")).resolve()
        return file if file.is_relative_to(self._pages) and file.is_file() else None

    def _answer(self, request: HttpRequest) -> HttpResponse:
        if not (file := self._file_at(request.path)):
            return HttpResponse.of("MiniWoB++", 200 if request.path == "/" else 404)
        if file.suffix == ".html":
            script = Path(__file__).with_name("episode.js").read_text()
            return HttpResponse.of(f"{file.read_text(encoding='utf-8')}<script>{script}</script>")
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = (("Content-Type", kind), ("Cache-Control", "max-age=3600"))
        return HttpResponse(200, headers, file.read_bytes())
