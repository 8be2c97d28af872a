"""Seeds or serves, as `rlbdd.sites.python_sites` asks."""

import os
import socket
import sys

import django

from . import ADMIN


def serve() -> None:
    import waitress
    from django.contrib.auth.models import User
    from django.core.wsgi import get_wsgi_application

    admin = User.objects.get(username=ADMIN)
    admin.set_password(os.environ["RLBDD_PASSWORD"])
    admin.save()
    waitress.serve(get_wsgi_application(), sockets=[socket.socket(fileno=0)], threads=2)


def main() -> None:
    command, data = sys.argv[1:3]
    os.environ.update(DJANGO_SETTINGS_MODULE="forum.settings", FORUM_DATA=data)
    django.setup()
    if command == "seed":
        from .seed import seed

        seed()
    else:
        serve()


if __name__ == "__main__":
    main()
