"""Seeds or serves, as `rlbdd.sites.python_sites` asks."""

import gc
import os
import socket
import sys

import django

from . import ORGANISER


def stay_on_this_machine(event: str, _: object) -> None:
    """An event's settings can name a mail server or a domain, which pretalx would then try."""
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        raise OSError("This copy of pretalx calls no other server.")


def serve() -> None:
    import waitress
    from django.core.wsgi import get_wsgi_application
    from pretalx.common import image
    from pretalx.person.models import User

    # Without this exception to the pages' content policy, a browser asks for no gravatar.
    image.gravatar_csp = lambda: lambda view: view
    organiser = User.objects.get(email=ORGANISER)
    organiser.set_password(os.environ["RLBDD_PASSWORD"])
    organiser.save()
    listener = socket.socket(fileno=0)
    server = waitress.create_server(get_wsgi_application(), sockets=[listener], threads=2)
    sys.addaudithook(stay_on_this_machine)
    gc.freeze()  # a full collection over Django's classes would stall the odd page
    server.run()


def main() -> None:
    command, data = sys.argv[1:3]
    for name in [name for name in os.environ if name.startswith("PRETALX_")]:
        del os.environ[name]
    os.environ.update(
        DJANGO_SETTINGS_MODULE="conference.settings",
        PRETALX_CONFIG_FILE=os.devnull,
        PRETALX_DATA_DIR=data,
        PRETALX_NO_INITIAL_LOG="1",
        PRETALX_SITE_URL=os.environ.get("CONFERENCE_ADDRESS", "http://127.0.0.1"),
        PRETALX_FILESYSTEM_STATIC=os.environ.get("CONFERENCE_EDITOR", data),
    )
    django.setup()
    if command == "seed":
        sys.addaudithook(stay_on_this_machine)
        from .seed import seed

        seed()
    else:
        serve()


if __name__ == "__main__":
    main()
