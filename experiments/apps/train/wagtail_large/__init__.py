"""Wagtail, with the pages, staff and documents of a library that has branches."""
