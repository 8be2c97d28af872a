"""The JSON API: the part of Invoice Ninja's `/api/v1` that the pages and the tasks use."""

import base64
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from rlbdd.sites.ledger import validation
from rlbdd.sites.ledger.actions import ACTIONS
from rlbdd.sites.ledger.books import ENTITIES, Books
from rlbdd.sites.ledger.listing import page_of, present
from rlbdd.sites.ledger.store import Record, Store
from rlbdd.sites.ledger.validation import Invalid, clean

DEMO_USER = "admin@example.com"
DEMO_PASSWORD = "ledger-demo"


@dataclass(frozen=True)
class ApiRequest:
    method: str
    path: list[str]  # the segments after /api/v1
    query: Mapping[str, str]
    headers: Mapping[str, str]  # names in lower case
    body: Record


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Api:
    def __init__(self, store: Store, user: str, password: str) -> None:
        self._store = store
        self._books = Books(store)
        self._user = user
        self._password = password
        self._token = secrets.token_hex(32)

    def answer(self, request: ApiRequest) -> tuple[int, Record]:
        try:
            with self._store.transaction():
                return 200, self._route(request)
        except Refusal as refusal:
            return refusal.status, {"message": str(refusal)}
        except Invalid as invalid:
            errors = {field: [message] for field, message in invalid.errors.items()}
            return 422, {"message": "The given data was invalid.", "errors": errors}

    def _route(self, request: ApiRequest) -> Record:
        if (request.method, request.path) == ("POST", ["login"]):
            return self._login(request.body)
        if request.headers.get("x-api-token") != self._token:
            raise Refusal(403, "Invalid token")
        books = self._books
        match request.method, *request.path:
            case "GET", "ping":
                return {"company_name": books.company["settings"]["name"], "user_name": self._user}
            case "POST", "refresh":
                return self._session()
            case "GET", "companies":
                return page_of([books.company], request.query)
            case "GET", "companies", company_id:
                return {"data": self._find("companies", company_id)}
            case "PUT", "companies", company_id:
                self._find("companies", company_id)
                return {"data": books.save_company(request.body)}
            case "POST", "companies", "purge_save_settings", company_id:
                self._confirm_password(request)
                self._find("companies", company_id)
                books.purge()
                return {"message": "Settings preserved"}
            case "POST", "clients", client_id, "purge":
                self._confirm_password(request)
                books.purge_client(self._find("clients", client_id))
                return {"message": "Success"}
            case "GET", entity if entity in ENTITIES:
                return page_of(present(books, entity, self._store.all(entity)), request.query)
            case "POST", entity if entity in ENTITIES:
                return self._item(entity, books.save(entity, request.body))
            case "POST", entity, "bulk" if entity in ENTITIES:
                return self._bulk(entity, request.body)
            case "GET", entity, record_id if entity in ENTITIES:
                return self._item(entity, self._find(entity, record_id))
            case "PUT", entity, record_id if entity in ENTITIES:
                stored = self._find(entity, record_id)
                if stored["is_deleted"]:
                    raise Invalid({"id": "Restore this record before changing it."})
                return self._item(entity, books.save(entity, request.body, stored))
        raise Refusal(404, "Route does not exist")

    def _login(self, given: Record) -> Record:
        email = clean(validation.LOGIN, given)["email"]
        if email.casefold() != self._user.casefold() or given["password"] != self._password:
            raise Refusal(401, "These credentials do not match our records")
        return self._session()

    def _session(self) -> Record:
        user = {"id": "owner", "email": self._user}
        token = {"token": self._token}
        company = self._books.company
        return {"data": [{"is_owner": True, "user": user, "token": token, "company": company}]}

    def _confirm_password(self, request: ApiRequest) -> None:
        # A header cannot carry every password as it is, hence the second form.
        encoded = base64.b64encode(self._password.encode()).decode()
        if (
            request.headers.get("x-api-password") != self._password
            and request.headers.get("x-api-password-base64") != encoded
        ):
            raise Refusal(412, "Invalid Password")

    def _find(self, entity: str, record_id: str) -> Record:
        if record := self._store.find(entity, record_id):
            return record
        raise Refusal(404, "Record not found")

    def _item(self, entity: str, record: Record) -> Record:
        return {"data": present(self._books, entity, [record])[0]}

    def _bulk(self, entity: str, given: Record) -> Record:
        order = clean(validation.BULK, given)
        action = ACTIONS[entity].get(order["action"])
        if not action:
            raise Invalid({"action": "The selected action is invalid."})
        if not order["ids"]:
            raise Invalid({"ids": "Select at least one record."})
        for record_id in order["ids"]:
            action(self._books, entity, self._find(entity, record_id))
        changed = [self._find(entity, record_id) for record_id in order["ids"]]
        return {"data": present(self._books, entity, changed)}
