"""Links to other sites. Each is asked for once, slowly, and without the site's cookies."""

import time
from collections.abc import Iterator
from functools import partial
from urllib.parse import urljoin
from urllib.robotparser import RobotFileParser

import requests
from pydantic import NonNegativeFloat, PositiveInt

from rlbdd import __version__
from rlbdd.browser.session import Session
from rlbdd.browser.urls import is_private, origin
from rlbdd.defects.base import Oracle, Symptom

_AGENT = f"rlbdd/{__version__} (link check)"
_GONE = (404, 410)
_TIMEOUT = 10.0
_REDIRECTS = 5


class OutsideLinks(Oracle):
    kinds = ("broken_outside_link",)

    def __init__(self, pause: NonNegativeFloat = 1.0, per_host: PositiveInt = 20) -> None:
        self._pause, self._per_host = pause, per_host
        self._answers: dict[str, int | str] = {}  # a status, or why there is none
        self._robots: dict[str, RobotFileParser] = {}
        self._asked: dict[str, list[float]] = {}  # when, by origin

    def inspect(self, session: Session) -> Iterator[Symptom]:
        page = session.page
        for link in page.elements:
            url = link.href.partition("#")[0]
            if not url.startswith("http") or origin(url) == origin(page.url):
                continue
            if url not in self._answers and not session.pace.hurried():
                self._answers[url] = session.meanwhile(
                    partial(self._follow, url, is_private(page.url))
                )
            answer = self._answers.get(url, "")
            if answer and not (isinstance(answer, int) and answer < 400):
                told = f"answers {answer}" if isinstance(answer, int) else answer
                doubt = (
                    "" if answer in _GONE else "That host may refuse robots, or be out of reach."
                )
                message = f'"{link.name}" leads to {url}, which {told}'
                yield Symptom("broken_outside_link", url, "low", message, (), doubt, url, link.ref)

    def _follow(self, url: str, may_be_private: bool) -> int | str:
        """Empty if it was left alone. A public site never leads us into a private network."""
        try:
            for _ in range(_REDIRECTS):
                if (is_private(url) and not may_be_private) or not self._may_ask(url):
                    return ""
                answer = self._ask("HEAD", url)
                if answer.status_code >= 400 and answer.status_code != 429:
                    answer = self._ask("GET", url)  # many servers mistreat HEAD
                if answer.status_code == 429:
                    self._asked[origin(url)] *= self._per_host
                    return ""
                if not answer.is_redirect:
                    return answer.status_code
                url = urljoin(url, answer.headers["Location"])
        except (requests.RequestException, ValueError) as error:
            return f"does not answer ({type(error).__name__})"
        return "keeps redirecting"

    def _may_ask(self, url: str) -> bool:
        host = origin(url)
        if len(self._asked.get(host, ())) > self._per_host:
            return False
        if host not in self._robots:
            rules = self._ask("GET", f"{host}/robots.txt", read=True)
            self._robots[host] = RobotFileParser()
            self._robots[host].parse(rules.text.splitlines() if rules.status_code == 200 else [])
        return self._robots[host].can_fetch(_AGENT, url)

    def _ask(self, method: str, url: str, read: bool = False) -> requests.Response:
        times = self._asked.setdefault(origin(url), [])
        time.sleep(max(times[-1] + self._pause - time.monotonic(), 0) if times else 0)
        times.append(time.monotonic())
        with requests.request(
            method,
            url,
            headers={"User-Agent": _AGENT},
            auth=lambda request: request,  # or a .netrc file would be used
            timeout=_TIMEOUT,
            allow_redirects=False,
            stream=not read,
        ) as answer:
            return answer
