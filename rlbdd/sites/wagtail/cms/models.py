"""Wagtail leaves the kinds of page to each project. This one has a single kind."""

from wagtail.fields import RichTextField
from wagtail.models import Page


class StandardPage(Page):
    body = RichTextField(blank=True)

    content_panels = (*Page.content_panels, "body")
