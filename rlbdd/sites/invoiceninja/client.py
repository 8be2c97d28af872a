"""A client for the Invoice Ninja v5 API, which the ledger also speaks."""

import base64
import itertools
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

import requests

from rlbdd.errors import UsageError

Record = dict[str, Any]

PAGE_SIZE = 500
TIMEOUT_SECONDS = (10, 120)  # to connect, and to answer: a purge can be slow


class Client:
    """Every failure is a `UsageError`, and none repeats the password."""

    def __init__(self, url: str, user: str, password: str) -> None:
        self._url = url.rstrip("/")
        self._user = user
        self._password = password
        self._session = requests.Session()
        self._session.headers["X-Requested-With"] = "XMLHttpRequest"
        # A proxy named in the environment cannot reach this machine's loopback.
        self._session.trust_env = urlsplit(url).hostname not in ("127.0.0.1", "localhost", "::1")
        self.company_id = ""

    def close(self) -> None:
        self._session.close()

    def login(self) -> None:
        answer = self.call("POST", "login", {"email": self._user, "password": self._password})
        try:
            session = answer["data"][0]
            self._session.headers["X-API-TOKEN"] = str(session["token"]["token"])
            self.company_id = str(session["company"]["id"])
        except (LookupError, TypeError):
            raise self._not_the_api("its login gave no token") from None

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
        self.call("POST", f"{entity}/bulk", {"action": action, "ids": list(ids)})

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
        try:
            response = self._session.request(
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
        if status == 412 or not self.company_id:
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
