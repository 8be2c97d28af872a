"""A report or a replay's trace, as its reader has it: opened from disk in a real browser."""

import re


def without_pictures(html):
    return re.sub(r"base64,[\w+/=]+", "", html)


class TracePage:
    def __init__(self, browser, file):
        self._browser = browser
        browser.clear()
        browser.open(file.as_uri())

    def _texts(self, selector):
        shown = f"[...document.querySelectorAll('{selector}')].filter((it) => it.checkVisibility())"
        return [" ".join(each.split()) for each in self.ask(f"{shown}.map((it) => it.innerText)")]

    def ask(self, expression):
        return self._browser.evaluate(expression)

    def hit(self, *keys):
        for key in keys:
            self._browser.hit(key)

    @property
    def steps(self):
        return self._texts(".viewer label")

    @property
    def step(self):
        (text,) = self._texts(".step")
        return text

    @property
    def has_a_picture(self):
        picture = "document.querySelector('label:has(:checked) + .step .picture')"
        return self.ask(f"getComputedStyle({picture}).backgroundImage").startswith('url("data:')
