"""What several oracles ask of a page that lists things."""

from rlbdd.browser.page import Page
from rlbdd.language.words import plain


def text_without_notices(page: Page) -> str:
    text = plain(page.text)
    for notice in page.notices:
        text = text.replace(plain(notice.text), " ")
    return text
