"""Sets a day or a range of days in the calendar that a field has opened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from rlbdd.browser.actions import Refused
from rlbdd.browser.page import Element, Page
from rlbdd.browser.picker import Picker, handed_out
from rlbdd.browser.relative_dates import DATE, relative
from rlbdd.browser.suggestions import confirming
from rlbdd.language.days import MonthNames, days_of, range_of, shows_days

_NOTICE, _STAY = timedelta(7), timedelta(2)  # of invented days: from today, and from each other
_FAR = 12  # months
_MONTHS_SEARCHED = 12  # for a day that is allowed


def _month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


@dataclass(frozen=True)
class Sheet:
    """What a calendar shows. Its refs hold until the page is read again."""

    months: tuple[int, ...]  # counted from the year 0
    days: dict[date, Element]
    names: MonthNames
    arrows: list[dict[str, Any]]
    dials: dict[str, Any]  # the selects or boxes for "years" and "months"
    buttons: list[Element]
    heading: dict[str, Any] | None  # if it can be clicked

    @classmethod
    def from_script(cls, read: dict[str, Any]) -> "Sheet":
        days = {}
        for shown in read["months"]:
            year, month = divmod(shown["month"], 12)
            for before, cell in enumerate(shown["days"]):
                if (day := date(year, month + 1, 1) + timedelta(before)).month == month + 1:
                    days[day] = handed_out(cell)
        months = tuple(each["month"] for each in read["months"])
        buttons = list(map(handed_out, read["buttons"]))
        return cls(
            months, days, read["names"], read["arrows"], read["dials"], buttons, read["heading"]
        )

    def distance(self, month: int) -> int:
        return min((month - each for each in self.months), key=abs)


class Calendar:
    def __init__(self, picker: Picker, shown: dict[str, Any]) -> None:
        self._picker, self._field = picker, picker.field
        self._sheet = Sheet.from_script(shown)
        self._turns: dict[str, int] = {}  # the months that each arrow has been seen to turn
        self._has_zoomed = False
        self._partner = _partner_of(picker.field, picker.before)

    def set(self, written: str, text: str) -> str:
        """Gives the step's text as it was `written`; for none, one for the days that were taken.

        A day that is counted from `earliest` or `latest` moves to one that the calendar allows.
        """
        days, field = list(days_of(text)), self._field
        if text and not days:
            raise Refused(
                f'"{field.name}" opens a calendar: give a day, as in "2031-04-10", '
                'or a range, as in "2031-04-10 to 2031-04-14"'
            )
        may_move = not text or bool(re.search(f"{DATE}(earliest|latest)", written))
        wanted = days or [_first_to_invent(field, self._picker.before)]
        if may_move and text:
            self._turn_to(_month_of(days[0]))
        days = [self._allowed_day(wanted[0]) if may_move else wanted[0]]
        self._click(days[0])
        if not text and self._may_await_an_end():
            wanted.append(wanted[0] + _STAY)
        for end in wanted[1:]:
            if not self._is_open():
                self._picker.open(self._partner or field)
            days.append(self._allowed_day(days[0] + (end - wanted[0])) if may_move else end)
            self._click(days[1])
        self._finish(days)
        if not text and not self._holds(days):  # it was a calendar for one day that stays open
            days, wanted = days[-1:], wanted[-1:]
        if not self._holds(days):
            content = self._content() or ""
            hint = '; if it takes a range, give both days, as in "… to …"' * (len(days) == 1)
            raise Refused(f'"{field.name}" holds "{content}", and not "{range_of(days)}"{hint}')
        return written or range_of(list(map(_lasting, days, wanted)))

    def _is_open(self) -> bool:
        if shown := self._picker.ask("calendar", True):
            self._sheet = Sheet.from_script(shown)
        return bool(shown)

    def _look(self) -> Sheet:
        if not self._is_open():
            raise Refused(f'the calendar of "{self._field.name}" has closed too early')
        return self._sheet

    def _may_await_an_end(self) -> bool:
        is_the_partners = self._partner and self._picker.held(self._field) != self._field.value
        return not is_the_partners and self._is_open()

    def _click(self, day: date) -> None:
        if not self._turn_to(_month_of(day)):
            raise Refused(f'the calendar of "{self._field.name}" does not go as far as {day}')
        cell = self._sheet.days.get(day)
        if not cell or cell.disabled:
            raise Refused(f'the calendar of "{self._field.name}" does not allow {day}')
        self._picker.click(cell)

    def _turn_to(self, month: int) -> bool:
        tried: set[tuple[tuple[int, ...], str]] = set()
        while distance := (sheet := self._look()).distance(month):
            untried = [
                each
                for each in ("years", "months", *(it["key"] for it in sheet.arrows))
                if (sheet.months, each) not in tried
            ]
            used = (
                self._dial(month, untried)
                or self._zoom(month)
                or self._press_arrow(distance, untried)
            )
            if not used:
                return False
            tried.add((sheet.months, used))
        return True

    def _dial(self, month: int, untried: list[str]) -> str:
        """Use a select or a box, where that saves clicks. Gives the one that was used."""
        sheet = self._sheet
        (year, of_year), (shown, shown_of_year) = divmod(month, 12), divmod(sheet.months[0], 12)
        dials = {kind: it for kind, it in sheet.dials.items() if kind in untried}
        if abs(sheet.distance(month)) == 1 and sheet.arrows:
            return ""
        if year != shown and (dial := dials.get("years")):
            nearest = min(dial["labels"], key=lambda each: abs(int(each) - year), default="")
            if not nearest:
                self._picker.type(replace(handed_out(dial), role="textbox"), str(year))
            elif int(nearest) != shown:
                self._picker.select(dial["ref"], dial["labels"][nearest])
            return "years"
        if year == shown and of_year != shown_of_year and (dial := dials.get("months")):
            if label := dial["labels"].get(str(of_year)):
                self._picker.select(dial["ref"], label)
            return "months"
        return ""

    def _zoom(self, month: int) -> str:
        """Through the views of months and of years, which a click on the heading may bring."""
        sheet, (year, of_year) = self._sheet, divmod(month, 12)
        has_a_faster_way = "years" in sheet.dials or any(
            abs(it["months"]) > 1 for it in sheet.arrows
        )
        if has_a_faster_way or self._has_zoomed or abs(sheet.distance(month)) < _FAR:
            return ""
        target, self._has_zoomed = sheet.heading, True
        seen: list[object] = []
        while target:
            self._picker.click(handed_out(target))
            if self._is_open():
                break
            view = self._picker.ask("overview")
            heading = (view["heading"] or {}).get("name", "")
            years = list(map(int, view["years"] or re.findall(r"\d{4}", heading)))
            is_on_trial = bool(view["months"] and heading) and not seen  # years may be further out
            if seen.count(years) > 1:
                break
            seen.append(years)
            onward = [it for it in view["arrows"] if years and it["months"] * (year - years[0]) > 0]
            target = (
                view["years"].get(str(year))
                or (years in ([], [year]) and view["months"].get(str(of_year)))
                or (is_on_trial and view["heading"])
                or next(iter(onward), None)
            )
        return "heading" * bool(sheet.heading)

    def _press_arrow(self, distance: int, untried: list[str]) -> str:
        def turn(arrow: dict[str, Any]) -> int:
            return self._turns.get(arrow["key"], arrow["months"])

        earlier = self._sheet.months
        usable = [it for it in self._sheet.arrows if it["key"] in untried and not it["is_off"]]
        onward = [each for each in usable if turn(each) * distance > 0]
        # An arrow that turned the other way, as from right to left, puts the others in doubt.
        is_in_doubt = any(turn(each) * each["months"] < 0 for each in self._sheet.arrows)
        doubtful = [each for each in usable if is_in_doubt and each["key"] not in self._turns]
        arrow = min(onward or doubtful, key=lambda it: abs(distance - turn(it)), default=None)
        if not arrow:
            return ""
        self._picker.click(handed_out(arrow))
        now = self._look().months
        self._turns[arrow["key"]] = now[0] - earlier[0] or now[-1] - earlier[-1]
        return str(arrow["key"])

    def _allowed_day(self, earliest: date) -> date:
        """The first from then on, or else the last before, as in a calendar for birthdays."""
        latest = None
        for _ in range(_MONTHS_SEARCHED):
            sheet = self._look()
            free = [day for day, cell in sheet.days.items() if not cell.disabled]
            if later := [each for each in free if each >= earliest]:
                return later[0]
            if latest and not free:
                break
            latest = max(free, default=None)
            is_long_ago = latest and sheet.distance(_month_of(earliest)) > _MONTHS_SEARCHED
            if is_long_ago or not self._turn_to(sheet.months[-1] + 1):
                break
        if not latest:
            raise Refused(f'the calendar of "{self._field.name}" allows no day')
        return latest

    def _finish(self, days: Sequence[date]) -> None:
        if not self._is_open():
            return
        is_held = self._holds(days)
        if is_held and len(days) == 1 and self._partner and self._picker.held(self._partner) == "":
            return  # closing it might drop the first day of a range
        buttons = self._sheet.buttons
        if button := confirming(buttons, is_needed=not is_held):
            self._picker.click(button)
        self._picker.close(self._is_open)

    def _content(self) -> str | None:
        own: str | None = self._picker.held(self._field)
        return self._picker.ask("held") if own is None else own

    def _holds(self, days: Sequence[date]) -> bool:
        content, names = self._content(), self._sheet.names
        if content is None:  # it is covered, or was a cell's editor
            return not self._is_open()
        if shows_days(content, days, names):
            return True
        if content and len(days) == 1 and self._picker.ask("callsDay", content, str(days[0])):
            return True
        end = self._picker.held(self._partner) if self._partner and days[1:] else None
        return bool(
            end and shows_days(content, days[:1], names) and shows_days(end, days[1:], names)
        )


def _partner_of(field: Element, page: Page) -> Element | None:
    """The next field, if it may be for the end of a range that starts in this one."""
    following = page.fields[page.fields.index(field) + 1 :][:1] if field in page.fields else ()
    kind = (field.form, field.role, field.readonly)
    return next((it for it in following if (it.form, it.role, it.readonly) == kind), None)


def _first_to_invent(field: Element, page: Page) -> date:
    """After the days of the fields before it, since an end must follow its start."""
    earlier = page.fields[: page.fields.index(field)] if field in page.fields else ()
    filled = [each for each in earlier if each.form == field.form and each.value]
    given = [day + _STAY for each in filled for day in days_of(each.value)]
    unread = sum(each.picks and each.input_type == field.input_type for each in filled)
    return max([date.today() + _NOTICE + _STAY * unread, *given])


def _lasting(taken: date, wanted: date) -> str:
    """What stands for such a day on later days too."""
    if taken >= wanted:
        return relative("earliest", (wanted - date.today()).days)
    ahead = (taken - date.today()).days
    return relative("latest", ahead) if ahead > -365 else str(taken)
