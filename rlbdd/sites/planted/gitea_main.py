"""The defects of `gitea.yaml`. They are in every repository, also those that a visitor makes."""

import re
from dataclasses import replace
from datetime import date, timedelta

from rlbdd.sites.planted.changes import at, edits, with_css
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse, Responder

_REPOSITORY = "/(?!user/|org/)[^/]+/[^/]+"


@at(_REPOSITORY + r"/issues/\d+/comments", "POST")
def comment_fails_on_accents(request: HttpRequest, answer: Responder) -> HttpResponse:
    if request.body.isascii() and request.form.get("content", "").isascii():
        return answer(request)
    return HttpResponse.of("Internal Server Error", 500, "text/plain")


@at(_REPOSITORY + r"/milestones/(new|\d+/edit)", "POST")
def due_date_a_day_early(request: HttpRequest, answer: Responder) -> HttpResponse:
    try:
        stored = date.fromisoformat(request.form.get("deadline", "")) - timedelta(days=1)
    except (ValueError, OverflowError):
        return answer(request)
    return answer(request.with_field("deadline", stored.isoformat()))


@edits(_REPOSITORY + "/milestones")
def nan_progress(page: str) -> str:
    # Only where no issue is open or closed, which makes it zero divided by zero.
    within_card = "(?:(?!milestone-card).)*?"
    empty = rf">0%(?=</span>{within_card}\s0&nbsp;Open{within_card}\s0&nbsp;Closed)"
    return re.sub(empty, ">NaN%", page, flags=re.DOTALL)


@at(_REPOSITORY + "/activity/recent-commits/data")
def recent_commits_never_load(request: HttpRequest, answer: Responder) -> HttpResponse:
    return HttpResponse(202)  # "still being worked out", on which the page asks again


@edits(_REPOSITORY + "/settings/collaboration")
def covered_add_collaborator(page: str) -> str:
    return with_css(
        page,
        "#repo-collab-form { position: relative; }"
        "#search-user-box { position: static; }"
        "#search-user-box::after { content: ''; position: absolute; inset: 0 0 0 auto;"
        " width: calc(100% - 190px); z-index: 1; }",
    )


@at(_REPOSITORY + "/settings", "POST")
def settings_redirect_lacks_owner(request: HttpRequest, answer: Responder) -> HttpResponse:
    response = answer(request)
    if request.form.get("action") != "update" or not response.header("Location"):
        return response
    astray = re.sub("^/[^/]+", "", response.header("Location"))
    headers = [(name, astray if name == "Location" else old) for name, old in response.headers]
    return replace(response, headers=tuple(headers))


@edits(_REPOSITORY + "/projects/new")
def blank_new_project(page: str) -> str:
    # A template that fails part of the way has sent its status already.
    return re.sub(r"(<body[^>]*>).*", r"\1", page, flags=re.DOTALL)


@edits(_REPOSITORY + "/labels")
def label_overlaps_count(page: str) -> str:
    return with_css(
        page,
        ".issue-label-list > .item > .label-title { flex: none; width: 44px; }"
        ".issue-label-list .label-title .ui.label { max-width: none; }"
        ".issue-label-list > .item > .label-issues { flex: 1; }",
    )


@at(_REPOSITORY + "/issues", "GET")
def oldest_sorts_newest_first(request: HttpRequest, answer: Responder) -> HttpResponse:
    return answer(replace(request, target=request.target.replace("sort=oldest", "sort=latest")))
