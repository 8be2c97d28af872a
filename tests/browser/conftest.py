import pytest

from tests.browser.widget_pages import NpmServer

# A Grid repeats this part of Chrome's contract by default, and the rest with `scripts/test --all`.
REPRESENTATIVE = (
    "clearing_forgets",
    "are_reported",
    "no_exceptions",
    "closed_port",
    "screenshot",
    "going_back",
    "workers_requests",
    "stays_on_the_site",
    "read_only_sends",
    "no_deletion_passes",
    "error_in_an_answer",
    "read_only_holds",
    "saved_session",
    "http_basic_says",
    "cross_origin_frame]",
    "dialogs",
    "hold_in_every_window",
    "waited_for[remote-/fetch",
    "download_mailto_print",
    "enter_to_submit",
    "hash_routes",
    "hover_menu_css",
    "rich_text",
)


@pytest.fixture
def npm_site(serve):
    """For a test that is marked `extended`, since it installs from npm."""
    return serve(kind=NpmServer)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        given = item.callspec.params if hasattr(item, "callspec") else {}
        backend = given.get("_any_browser") or given.get("new_browser")
        if backend == "remote" and not any(it in item.name for it in REPRESENTATIVE):
            item.add_marker(pytest.mark.extended)
