"""The records that a task's `check` may count, as queries over Wagtail's tables."""

RECORDS = {
    # A page's path is its parent's and four more characters.
    "page": """
        SELECT page.id, page.title, parent.title AS parent, page.live
        FROM wagtailcore_page page
        JOIN wagtailcore_page parent ON parent.path = substr(page.path, 1, length(page.path) - 4)
    """,
    "redirect": """
        SELECT redirect.id, old_path AS source, page.title AS page, is_permanent AS permanent
        FROM wagtailredirects_redirect redirect
        LEFT JOIN wagtailcore_page page ON page.id = redirect.redirect_page_id
    """,
    "user": """
        SELECT id, username, email, first_name, last_name, is_active AS active FROM auth_user
    """,
}
