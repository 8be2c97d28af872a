"""The defects of `campus.yaml`."""

import re
from dataclasses import replace
from urllib.parse import urlencode

from markupsafe import escape

from rlbdd.sites.planted.changes import at, edits, with_css
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse, Responder


@edits("/research/low-cost-sensors")
def link_to_wrong_paper(page: str) -> str:
    return page.replace("/publications/logger-drift", "/publications/marsh-accretion")


@edits("/publications/surge-ensembles")
def null_page_range(page: str) -> str:
    return page.replace("112–130", "null")


@at("/search")
def search_fails_on_space(request: HttpRequest, answer: Responder) -> HttpResponse:
    words = request.query.get("q", "").strip()
    if " " not in words:
        return answer(request)
    looked_up = words.replace(" ", "%20")
    response = answer(replace(request, target="/search?" + urlencode({"q": looked_up})))
    return response.edited(lambda page: page.replace(escape(looked_up), escape(words)))


@edits("/join")
def faint_deadline(page: str) -> str:
    return with_css(page, ".deadline { color: #d5dde1; }")


@edits("/static/site.js")
def unclickable_suggestion(script: str) -> str:
    return re.sub(
        r'document\.addEventListener\("click".*', 'field.addEventListener("blur", close);', script
    )


@edits("/courses/estuarine-physics")
def fall_break_in_spring(page: str) -> str:
    return page.replace("Spring break", "Fall break")


@edits("/news/school-loggers")
def broken_contact_link(page: str) -> str:
    return page.replace('"/contact">contact the', '"contact">contact the')


@edits("/handbook/fieldwork")
def renamed_anchor(page: str) -> str:
    return page.replace('id="servicing-loggers"', 'id="logger-service"')


@edits("/news/new-boat")
def broken_chart(page: str) -> str:
    return page.replace("/figures/depth.svg", "/figures/Depth.svg")


@at("/news/first-forecast")
def soft_404_story(request: HttpRequest, answer: Responder) -> HttpResponse:
    return replace(answer(replace(request, target="/news/")), status=200)


@at("/courses/marsh-ecology/?")
def trailing_slash_loop(request: HttpRequest, answer: Responder) -> HttpResponse:
    path = request.path
    return HttpResponse.redirect(path.removesuffix("/") if path.endswith("/") else path + "/")


@edits("/news/warm-summer")
def garbled_story(page: str) -> str:
    return re.sub(r"<p>The peak.*</p>", lambda found: found[0].encode().decode("cp1252"), page)


@edits("/about")
def dark_address(page: str) -> str:
    return with_css(page, "address { color: #222; }")


@at(r"/files/copper-guards\.bib")
def citation_export_fails(request: HttpRequest, answer: Responder) -> HttpResponse:
    return HttpResponse.of(
        "<title>Internal Server Error</title><h1>Internal Server Error</h1>", 500
    )
