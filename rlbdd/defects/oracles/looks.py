"""Text that cannot be read: for its colours, or because it is cut off or lies over other text."""

from collections.abc import Iterator

from rlbdd.browser.session import Session
from rlbdd.browser.urls import path_of, place
from rlbdd.defects.base import Oracle, Symptom, script


class Contrast(Oracle):
    """Only what is next to invisible. What merely misses WCAG's ratios is axe-core's advice."""

    kinds = ("unreadable_text",)

    def inspect(self, session: Session) -> list[Symptom]:
        browser = session.browser
        found = list(_unreadable(session, ""))
        if browser.prefer_dark(True):
            try:
                browser.evaluate("new Promise(requestAnimationFrame)")  # listeners run before it
                known = {each.ref for each in found}
                found += [
                    it for it in _unreadable(session, " in the dark scheme") if it.ref not in known
                ]
            finally:
                browser.prefer_dark(False)
                browser.evaluate(
                    "new Promise(requestAnimationFrame).then(window.__rlbdd?.finishAnimations)"
                )
        return found


def _unreadable(session: Session, when: str) -> Iterator[Symptom]:
    for each in session.browser.evaluate(script("contrast")) or ():
        colours = f"{each['ink']} on {each['ground']}"
        message = f'"{each["text"]}" is unreadable on {path_of(session.page.url)}{when}'
        evidence = (
            f"It is {colours}, a contrast of {each['ratio']:.2f} to 1.",
            *(f'So is "{text}".' for text in each["more"]),
        )
        yield Symptom(
            "unreadable_text",
            colours + when,
            "medium",
            message,
            evidence,
            ref=each["ref"],
            in_the_dark=bool(when),
        )


class Layout(Oracle):
    kinds = ("clipped_text", "overlapping_text")

    def inspect(self, session: Session) -> Iterator[Symptom]:
        url = session.page.url
        for each in session.browser.evaluate(script("layout")) or ():
            if "other" in each:
                kind, what = "overlapping_text", f'overlaps "{each["other"]}"'
            else:
                kind, what = "clipped_text", "is cut off"
            message = f'"{each["text"]}" {what} on {path_of(url)}'
            cause = each["style"] if "." in each["style"] else f"{each['style']} on {place(url)}"
            yield Symptom(
                kind, cause, "low", message, (f"It is in {each['style']}.",), ref=each["ref"]
            )
