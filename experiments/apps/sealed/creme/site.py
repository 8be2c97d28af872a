"""A private copy of the CRM."""

import shutil
import socket
from pathlib import Path

from experiments.apps.sealed.creme.crm import ADMIN, DATABASE, UPLOADS
from rlbdd.sites.python_sites import PythonSite


class CremeSite(PythonSite):
    application, account = "creme", ADMIN
    package = Path(__file__).with_name("crm")
    database = DATABASE
    first_page = "/creme_login/"
    bookkeeping = (
        "django_session",
        "creme_core_historyline",
        "creme_core_imprint",
        "creme_core_lastviewedentity",
        "creme_core_brickstate",  # which blocks are folded
        "*.created",
        "*.modified",
        "*.modification_date",
        "*.last_login",
    )

    def reset(self) -> None:
        super().reset()
        shutil.rmtree(self._data / UPLOADS, ignore_errors=True)

    def _variables(self, listener: socket.socket) -> dict[str, str]:
        return {"CRM_ADDRESS": self._address(listener)}
