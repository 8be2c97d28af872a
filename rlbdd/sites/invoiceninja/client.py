"""A client for the Invoice Ninja v5 API, which the ledger also speaks."""

import base64
import itertools
import time
from collections.abc import Sequence
from typing import Any

import requests

from rlbdd.core.errors import UsageError
from rlbdd.core.proxies import spare_loopback

Record = dict[str, Any]

PAGE_SIZE = 500
TIMEOUT_SECONDS = (10, 120)  # to connect, and to answer: a purge can be slow
# A bulk action on invoices is locked for this long after each use, by anyone at our address.
LOCK_SECONDS = 1.0
_LOCK_TRIES = 5
_SET_DEFAULT = "make the test company the default (Settings > Account Management)"


class Client:
    """Every failure is a `UsageError`, and none repeats the password."""

    def __init__(self, url: str, user: str, password: str, company: str | None = None) -> None:
        """`company` is the name of the only company that may be worked in."""
        spare_loopback()
        self._url = url.rstrip("/")
        self._user = user
        self._password = password
        self._session = requests.Session()
        self._session.headers["X-Requested-With"] = "XMLHttpRequest"
        self._company = company
        self._locked_until = 0.0
        self.company_id = ""
        self.token = ""
        self.company_index = 0  # among the account's companies

    def close(self) -> None:
        self._session.close()

    def login(self) -> None:
        """Into the company that a browser's login opens. Later calls demand that it still is."""
        answer = self.call("POST", "login", {"email": self._user, "password": self._password})
        try:
            seats = answer["data"]  # one for each of the user's companies, with its own token
            ids = [str(each["company"]["id"]) for each in seats]
            names = [str(each["company"]["settings"]["name"]) for each in seats]
            default = seats[0].get("account", {}).get("default_company_id")
            index = ids.index(default) if default in ids else 0
            token = str(seats[index]["token"]["token"])
        except (AttributeError, LookupError, TypeError):
            raise self._not_the_api("its login gave no token") from None
        if not self.company_id:
            self._check_name(names, names[index])
        elif self.company_id != ids[index]:
            raise UsageError(
                f"The default company at {self._url} has changed to {names[index]!r} during the "
                f"run, so a browser now opens that one: {_SET_DEFAULT} again."
            )
        self.company_id, self.company_index, self.token = ids[index], index, token
        self._session.headers["X-API-TOKEN"] = token

    def _check_name(self, names: list[str], opened: str) -> None:
        listed, wanted = ", ".join(map(repr, names)), self._company
        if wanted is None and len(names) > 1:
            raise UsageError(
                f"{self._user} has several companies at {self._url} ({listed}), and a browser "
                f"opens {opened!r}: if that one is kept for testing, name it in site.company; "
                f"if not, first {_SET_DEFAULT}."
            )
        if wanted is not None and names.count(wanted) != 1:
            raise UsageError(
                f"site.company={wanted!r} must name exactly one company of {self._user} "
                f"({listed}): correct it, or rename the company."
            )
        if wanted not in (None, opened):
            raise UsageError(
                f"A browser opens the company {opened!r} at {self._url}, not {wanted!r}: "
                f"{_SET_DEFAULT}."
            )

    def all(self, entity: str) -> list[Record]:
        """Every record, archived and deleted ones included."""
        records: list[Record] = []
        for page in itertools.count(1):
            query = f"status=active,archived,deleted&per_page={PAGE_SIZE}&page={page}"
            answer = self.call("GET", f"{entity}?{query}")
            records += answer["data"]
            if page >= answer["meta"]["pagination"]["total_pages"]:
                break
        return records

    def create(self, entity: str, record: Record) -> Record:
        return dict(self.call("POST", entity, record)["data"])

    def bulk(self, entity: str, action: str, ids: Sequence[str]) -> None:
        """The lock answers 400 or 429 before anything is done, so it is safe to ask again."""
        path, body = f"{entity}/bulk", {"action": action, "ids": list(ids)}
        for tries_left in reversed(range(_LOCK_TRIES)):
            response = self._send("POST", path, body)
            if response.status_code not in (400, 429) or not tries_left:
                break
            time.sleep(LOCK_SECONDS)
        self._locked_until = time.monotonic() + LOCK_SECONDS
        self._answer("POST", path, response)

    def outwait_lock(self) -> None:
        """Or the browser's own bulk action would be refused, and look like the site's defect."""
        time.sleep(max(self._locked_until - time.monotonic(), 0))

    def company(self) -> Record:
        return dict(self.call("GET", f"companies/{self.company_id}")["data"])

    def update_company(self, changes: Record) -> None:
        """`settings` must be given whole: those left out return to their defaults."""
        self.call("PUT", f"companies/{self.company_id}", changes)

    def purge(self) -> None:
        """Remove the company's records. Its settings, users and tokens stay."""
        password = self._password
        if password.isascii() and password.isprintable() and password == password.strip():
            headers = {"X-API-PASSWORD": password}
        else:
            headers = {"X-API-PASSWORD-BASE64": base64.b64encode(password.encode()).decode()}
        # Not `companies/purge`, which deletes the company itself.
        self.call("POST", f"companies/purge_save_settings/{self.company_id}", headers=headers)

    def call(
        self,
        method: str,
        path: str,
        body: Record | None = None,
        headers: dict[str, str] | None = None,
    ) -> Record:
        return self._answer(method, path, self._send(method, path, body, headers))

    def _send(
        self, method: str, path: str, body: Record | None, headers: dict[str, str] | None = None
    ) -> requests.Response:
        try:
            return self._session.request(
                method,
                f"{self._url}/api/v1/{path}",
                json=body,
                headers=headers,
                timeout=TIMEOUT_SECONDS,
                allow_redirects=False,  # a redirect would take the password elsewhere
            )
        except requests.exceptions.SSLError:
            raise UsageError(
                f"No secure connection to {self._url}: check http or https in site.url, "
                "or name its certificate authority in REQUESTS_CA_BUNDLE."
            ) from None
        except requests.RequestException:
            raise UsageError(
                f"{self._url} does not answer: start the site, or correct site.url."
            ) from None

    def _answer(self, method: str, path: str, response: requests.Response) -> Record:
        try:
            answer = response.json()
        except ValueError:
            answer = None
        if response.status_code == 200 and isinstance(answer, dict):
            return answer
        raise self._failure(f"{method} /api/v1/{path.partition('?')[0]}", response, answer)

    def _failure(self, call: str, response: requests.Response, answer: object) -> UsageError:
        status = response.status_code
        if response.is_redirect:
            target = self._quoted(response.headers["Location"].partition("/api/v1/")[0])
            return UsageError(f"{self._url} redirects to {target}: correct site.url.")
        if status >= 500:
            return UsageError(
                f"{self._url} failed with status {status} on {call}: "
                "wait until it has started, or see its log."
            )
        if status == 429:
            return UsageError(f"{self._url} limits the rate of calls: use a self-hosted instance.")
        if not isinstance(answer, dict) or (status in (404, 405) and not self.company_id):
            return self._not_the_api(f"{call} gave status {status} and no answer of that API")
        reason = self._quoted(answer.get("errors") or answer.get("message") or "no reason given")
        if status in (401, 412) or not self.company_id:
            return UsageError(
                f"{self._url} refused the password of {self._user} ({reason}): "
                "correct RLBDD_PASSWORD or site.user."
            )
        return UsageError(
            f"{self._url} refused {call} with status {status} ({reason}): "
            "use the owner's account of a company kept for testing."
        )

    def _not_the_api(self, evidence: str) -> UsageError:
        return UsageError(
            f"{self._url} is not an Invoice Ninja v5 API ({evidence}): "
            "set site.url to the address of the instance, without /login or /api."
        )

    def _quoted(self, said: object) -> str:
        """What the server said, fit for one line of ours."""
        return " ".join(str(said).replace(self._password, "***").split())[:200]
