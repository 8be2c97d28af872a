"""Seeds or serves, as `rlbdd.sites.python_sites` asks."""

import gc
import os
import socket
import sys
import tempfile
from unittest.mock import patch

import django

from . import USER


def serve() -> None:
    import waitress
    from django.contrib.auth.models import User
    from django.core.handlers.wsgi import WSGIHandler

    user = User.objects.get(username=USER)
    user.set_password(os.environ["RLBDD_PASSWORD"])
    user.save()
    application = WSGIHandler()
    gc.freeze()
    waitress.serve(application, sockets=[socket.socket(fileno=0)], threads=2)


def main() -> None:
    command, data, crm, icons = sys.argv[1:5]
    sys.path.append(crm)
    tempfile.tempdir = data  # its lock files are each copy's own
    os.environ.update(DJANGO_SETTINGS_MODULE="office.settings", CRM_DATA=data, CRM_ICONS=icons)
    # Its workers would fetch and send mail, load exchange rates, and write unasked.
    with patch("threading.Thread.start"):
        django.setup()
    if command == "seed":
        from .seed import seed

        seed()
    else:
        serve()


if __name__ == "__main__":
    main()
