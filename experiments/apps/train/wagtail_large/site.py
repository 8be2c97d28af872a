"""A private copy of the CMS, with more records."""

import shutil

from experiments.apps.train.editions import LargeDjangoEdition
from rlbdd.sites.wagtail import WagtailSite
from rlbdd.sites.wagtail.cms import UPLOADS


class LargeWagtailSite(LargeDjangoEdition, WagtailSite):
    data_variable = "CMS_DATA"
    bookkeeping = (
        "*.last_login",
        "*.last_published_at",
        "*.latest_revision_created_at",
        "wagtailadmin_editingsession",
        "wagtailadmin_formstate",  # what the preview shows
        "wagtailcore_*logentry",
        "wagtailcore_referenceindex",
        "wagtailimages_rendition",
        "wagtailsearch_*",
        "wagtailusers_userprofile.dismissibles.*",  # the hints that have been seen
    )

    def reset(self) -> None:
        super().reset()
        shutil.copytree(self._project / "data" / UPLOADS, self._data / UPLOADS, dirs_exist_ok=True)
