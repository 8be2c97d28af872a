"""Where a scenario's paths lead, on a site that may live under a path prefix."""

from urllib.parse import urlsplit

from rlbdd.browser.page import Page
from rlbdd.browser.urls import origin, path_of


def base_folder(base_url: str) -> str:
    """The base address's path, less a file's name and the last slash."""
    path = urlsplit(base_url).path
    folder, _, last = path.rpartition("/")
    return folder if "." in last and last.rpartition(".")[2].isalpha() else path.rstrip("/")


def is_under(path: str, prefix: str) -> bool:
    return path.startswith(prefix) and path[len(prefix) :][:1] in ("", "/", "?", "#")


def prefix_of(base_url: str, page: Page) -> str:
    """`/shop` for a site that keeps within it, and nothing for `/login`, which is just a page.

    `page` is one that the base address has led to.
    """
    folder = base_folder(base_url)
    links = {path_of(each.href) for each in page.elements if origin(each.href) == origin(page.url)}
    inside = sum(is_under(link, folder) for link in links)
    return folder if is_under(path_of(page.url), folder) and inside >= len(links) - inside else ""


def with_prefix(path: str, prefix: str) -> str:
    return prefix + path if path.startswith("/") and not is_under(path, prefix) else path
