"""The ledger's server, with changes applied."""

import re
from collections.abc import Sequence
from functools import reduce

from rlbdd.sites.ledger.api import Api, ApiRequest
from rlbdd.sites.ledger.server import LedgerResponse, LedgerServer, read_sources
from rlbdd.sites.planted.ledger.changes import (
    Addition,
    Address,
    ApiAnswer,
    Ask,
    Hook,
    LedgerChange,
    Patch,
)


def patched_sources(changes: Sequence[LedgerChange]) -> dict[str, bytes]:
    sources = read_sources()
    for change in changes:
        if isinstance(change, Patch | Addition):
            sources[change.file] = change.applied_to(sources[change.file].decode()).encode()
    return sources


def _hooked(ask: Ask, hook: Hook) -> Ask:
    def answer(request: ApiRequest) -> ApiAnswer:
        fits = re.fullmatch(hook.calls, f"{request.method} {'/'.join(request.path)}")
        return hook.answer(request, ask) if fits else ask(request)

    return answer


class PlantedServer(LedgerServer):
    def __init__(self, port: int, api: Api, changes: Sequence[LedgerChange]) -> None:
        unhooked: Ask = api.answer
        self._ask = reduce(_hooked, [each for each in changes if isinstance(each, Hook)], unhooked)
        self._addresses = [each for each in changes if isinstance(each, Address)]
        super().__init__(port, api, patched_sources(changes))

    def answer(self, request: ApiRequest) -> ApiAnswer:
        return self._ask(request)

    def page_at(self, path: str) -> LedgerResponse:
        fitting = (each.response for each in self._addresses if re.fullmatch(each.paths, path))
        return next(fitting, self.page)
