"""The pages take their icon font from Google. This points them to a copy of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]
REMOTE = b"https://fonts.googleapis.com/icon?family=Material+Icons"


def local_icons(view: View) -> View:
    def answer(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if not response.streaming and REMOTE in response.content:
            response.content = response.content.replace(REMOTE, b"/static/icons/filled.css")
            response["Content-Length"] = len(response.content)
        return response

    return answer
