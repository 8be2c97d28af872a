"""A private copy of the e-book library."""

import shutil
from pathlib import Path

from experiments.apps.sealed.calibreweb.library import ADMIN, BOOKS, CATALOGUE, SETTINGS, WAS_RESET
from rlbdd.sites.data import Data
from rlbdd.sites.databases import connect, data_in
from rlbdd.sites.python_sites import PythonSite


class CalibreWebSite(PythonSite):
    application, account = "calibreweb", ADMIN
    package = Path(__file__).with_name("library")
    database = SETTINGS
    first_page = "/login"
    bookkeeping = (
        "user_session",
        "downloads",  # a log
        "metadata_dirtied",  # which books were edited since the last backup
        "user.view_settings.*",  # how each list was last sorted
        "book_shelf_link.order",  # showing a shelf stores the order that it was sorted in
        "*.last_modified",
    )

    def start(self) -> None:
        super().start()
        shutil.copytree(self._data / BOOKS, self._data / "start")

    def reset(self) -> None:
        super().reset()
        # Each request opens the catalogue anew.
        shutil.rmtree(self._data / BOOKS)
        shutil.copytree(self._data / "start", self._data / BOOKS)
        (self._data / WAS_RESET).touch()

    def data(self) -> Data:
        """The catalogue's table `data` lists the books' files."""
        with connect(self._data / BOOKS / CATALOGUE) as catalogue:
            return {**super().data(), **data_in(catalogue)}
