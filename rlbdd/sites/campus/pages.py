"""What the site answers at each address."""

import json
import math
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rlbdd.sites.campus.content import SECTIONS, content, search
from rlbdd.sites.campus.pdf import one_page_pdf
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse

NEWS_PER_PAGE = 4
SUGGESTIONS = 5
MOVED = {"/papers": "/publications", "/favicon.ico": "/static/logo.svg"}
_PLAIN_PAGES = ("research", "courses", "handbook", "stations", "about", "join")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_STATIC = {f"/static/{path.name}": path for path in Path(__file__).with_name("static").iterdir()}
_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)


def answer(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and request.path == "/contact":
        return _contact(request.form)
    if request.method not in ("GET", "HEAD"):
        return HttpResponse(405, (("Allow", "GET, HEAD"),))
    if request.path in MOVED:
        return HttpResponse.redirect(MOVED[request.path], 301)
    return _page_at(request) or _file_at(request) or _data_at(request) or _page("missing", 404)


def _page_at(request: HttpRequest) -> HttpResponse | None:
    site, query = content(), request.query
    match request.path.split("/")[1:]:
        case [""]:
            return _page("home")
        case [name] if name in _PLAIN_PAGES:
            return _page(name)
        case ["publications"]:
            return _page("publications", year=query.get("year", ""))
        case ["news"]:
            return _news(query.get("page", "1"))
        case [section, slug] if section in SECTIONS and slug in site[section]:
            return _page(SECTIONS[section].lower() + "-page", slug=slug, entry=site[section][slug])
        case ["search"]:
            words = query.get("q", "").strip()
            return _page("search", words=words, hits=search(words))
        case ["contact"]:
            return _page("contact", form={}, errors={})
        case ["contact", "sent"]:
            return _page("sent")
    return None


def _file_at(request: HttpRequest) -> HttpResponse | None:
    site = content()
    if path := _STATIC.get(request.path):
        return HttpResponse.of(
            path.read_text("utf-8"), 200, f"{_TYPES[path.suffix]}; charset=utf-8"
        )
    match re.split(r"[/.]", request.path)[1:]:
        case ["figures", name, "svg"] if name in site["figures"]:
            return HttpResponse.of(
                _render("figure.svg", **site["figures"][name]), 200, _TYPES[".svg"]
            )
        case ["files", slug, "bib"] if slug in site["publications"]:
            citation = _render("citation.bib", slug=slug, entry=site["publications"][slug])
            return HttpResponse.of(citation, 200, "text/plain; charset=utf-8")
        case ["files", slug, "pdf"] if site["publications"].get(slug, {}).get("pdf"):
            paper = site["publications"][slug]
            document = one_page_pdf(paper["title"], paper["team"], paper["summary"])
            return HttpResponse(200, (("Content-Type", "application/pdf"),), document)
    return None


def _data_at(request: HttpRequest) -> HttpResponse | None:
    match request.path:
        case "/api/suggestions":
            hits = search(request.query.get("q", ""))[:SUGGESTIONS]
            return _json([{"label": f"{hit.kind}: {hit.title}", "path": hit.path} for hit in hits])
        case "/api/readings":
            return _json(content()["readings"])
        case "/api/session":  # every visitor is a guest
            return _json({"member": False}, 401)
    return None


def _news(asked: str) -> HttpResponse | None:
    items = list(content()["news"].items())
    last = math.ceil(len(items) / NEWS_PER_PAGE)
    if asked not in map(str, range(1, last + 1)):
        return None
    first = (int(asked) - 1) * NEWS_PER_PAGE
    return _page("news", items=items[first : first + NEWS_PER_PAGE], number=int(asked), last=last)


def _contact(form: dict[str, str]) -> HttpResponse:
    errors = {}
    if not form.get("name", "").strip():
        errors["name"] = "Enter your name."
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", form.get("email", "").strip()):
        errors["email"] = "Enter an email address, such as office@example.org."
    if not form.get("message", "").strip():
        errors["message"] = "Enter a message."
    if errors:
        return _page("contact", 422, form=form, errors=errors)
    return HttpResponse.redirect("/contact/sent", 303)


def _page(template: str, status: int = 200, **values: Any) -> HttpResponse:
    return HttpResponse.of(_render(f"{template}.html", **values), status)


def _json(data: object, status: int = 200) -> HttpResponse:
    return HttpResponse.of(json.dumps(data), status, "application/json")


def _render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(content() | values)
