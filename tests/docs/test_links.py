"""Links between the pages, and to them from the code, lead somewhere."""

import re

import pytest

from tests.docs.command_lines import ROOT
from tests.docs.manual import PAGES, prose


def anchors(page):
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_each_relative_link_leads_to_a_file_and_heading(page):
    links = re.findall(r'(?:\]\(|src=")(?!\w+:)([^)"\s]+)', prose(page))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_each_page_is_listed_in_the_readme():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in prose(PAGES[0])] == []


def test_each_page_that_a_message_or_setting_names_is_there():
    files = [*ROOT.glob("rlbdd/**/*.py"), *ROOT.glob("conf/**/*.yaml")]
    link = re.compile(r"docs/[\w-]+\.md(?:#[\w-]+)?")
    named = {each for file in files for each in link.findall(file.read_text("utf-8"))}
    assert named
    assert [each for each in named if not leads_somewhere(each, PAGES[0])] == []
