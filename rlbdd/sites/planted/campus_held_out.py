"""The held-out set. `campus.held_out.yaml` gives the public report behind each defect."""

import re

from rlbdd.sites.planted.changes import edits, scripted


@edits("/news")
def story_titles_lead_to_top(page: str) -> str:
    return re.sub(r'<h3><a href="/news/[^"]+"', '<h3><a href="#"', page)


@edits("/")
def wrong_address_for_story(page: str) -> str:
    return page.replace('href="/news/warm-summer"', 'href="/posts/warm-summer"')


@edits("/handbook/[^/]+")
def guide_scrolls_back_up(page: str) -> str:
    return scripted(page, 'addEventListener("scrollend", () => scrollTo(0, 0));')
