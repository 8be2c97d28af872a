"""A private copy of the forum."""

import shutil
from pathlib import Path

from experiments.apps.train.spirit.forum import ADMIN, DATABASE, UPLOADS
from rlbdd.sites.python_sites import PythonSite


class SpiritSite(PythonSite):
    application, account = "spirit", ADMIN
    package = Path(__file__).with_name("forum")
    database = DATABASE
    first_page = "/user/login/"
    bookkeeping = (
        "*.last_active",
        "*.last_ip",
        "*.last_login",
        "*.last_post_*",
        "*.last_seen",
        "*.reindex_at",
        "*.view_count",
        "spirit_comment_bookmark_*",  # how far each thread has been read
        "spirit_comment_history_*",
        "spirit_topic_notification_*.date",
        "spirit_topic_notification_*.is_read",
        "spirit_topic_unread_*",
    )

    def reset(self) -> None:
        super().reset()
        shutil.rmtree(self._data / UPLOADS, ignore_errors=True)
