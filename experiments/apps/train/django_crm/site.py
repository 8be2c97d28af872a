"""A private copy of the CRM."""

import shutil
from pathlib import Path

from experiments.apps.train.django_crm.office import DATABASE, MEDIA, USER
from rlbdd.sites.environments import node_modules, package_files
from rlbdd.sites.python_sites import PythonSite

PIN = "django-crm-admin==1.7.0"  # the last for Python 3.11


class DjangoCrmSite(PythonSite):
    application, account = "django_crm", USER
    package = Path(__file__).with_name("office")
    database = DATABASE
    first_page = "/en/123/789-login/"
    bookkeeping = (
        "*.last_login",
        "*.modified_by_id",
        "*.stages_dates",
        "*.update_date",
        "*.workflow",
        "*_notified_*",
        "common_userprofile.language_code",  # of the last page seen
        "common_userprofile.messages",
        "crm_deal.is_new",
        "django_admin_log",
        "django_session",
    )

    def reset(self) -> None:
        super().reset()
        for path in (self._data / MEDIA).glob("*/*"):
            shutil.rmtree(path) if path.is_dir() else path.unlink()

    def _depends_on(self) -> str:
        return PIN

    def _command(self, python: Path, verb: str, data: Path) -> list[str | Path]:
        icons = node_modules(self.application, self.package.parent) / "material-icons" / "iconfont"
        return [*super()._command(python, verb, data), package_files(self.application, PIN), icons]
