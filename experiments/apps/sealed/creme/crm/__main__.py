"""Seeds or serves, as `rlbdd.sites.python_sites` asks."""

import gc
import os
import socket
import sys

import django

from . import ADMIN


def serve() -> None:
    import waitress
    from django.contrib.auth import get_user_model
    from django.contrib.auth.hashers import make_password
    from django.core.wsgi import get_wsgi_application

    admin = get_user_model().objects.filter(username=ADMIN)
    admin.update(password=make_password(os.environ["RLBDD_PASSWORD"]))
    application = get_wsgi_application()
    gc.freeze()  # a full collection over Django's classes would stall the odd page
    waitress.serve(application, sockets=[socket.socket(fileno=0)], threads=2)


def main() -> None:
    command, data = sys.argv[1:3]
    os.environ.update(DJANGO_SETTINGS_MODULE="crm.settings", CRM_DATA=data)
    django.setup()
    from creme.creme_core.core.job.queue import QUEUE_CLASSES

    # No job manager runs, so jobs are accepted and never started.
    QUEUE_CLASSES["nowhere"] = "creme.creme_core.core.job.queue.mock.MockQueue"
    if command == "seed":
        from .seed import seed

        seed()
    else:
        serve()


if __name__ == "__main__":
    main()
