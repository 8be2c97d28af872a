"""Forms as sites have them: in one piece, in steps or in tabs, with lines, pickers and refusals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from rlbdd.browser.page import Notice
from rlbdd.sites.generated.app import Act, App, MenuItem, PageBuilder
from rlbdd.sites.generated.lexicon import Field, RecordKind

_INPUT_TYPES = {
    "number": "number", "date": "date", "email": "email", "phone": "tel", "url": "url",
    "long": "textarea",
}  # fmt: skip


@dataclass
class GeneratedForm:
    app: App
    name: str
    fields: Sequence[Field]
    values: dict[str, str]
    save_label: str
    save: Callable[[dict[str, str]], object]
    cancel: Act | None = None
    kind: RecordKind | None = None
    is_new: bool = False
    _part: int = 0
    _lines: int = 0
    _errors: set[str] = field(default_factory=set)
    _typed: str = ""  # in the open picker

    @property
    def _layout(self) -> str:
        layouts = ["whole"] * 5 + ["tabs", "more", "steps" if self.is_new else "whole"]
        fits_in_one = len(self.fields) < 4
        return "whole" if fits_in_one else self.app.design.pick(f"{self.name} layout", *layouts)

    @property
    def _parts(self) -> list[Sequence[Field]]:
        cut = self.app.design.pick(f"{self.name} cut", 2, 3)
        return [self.fields] if self._layout == "whole" else [self.fields[:cut], self.fields[cut:]]

    def _is_required(self, of: Field) -> bool:
        is_hidden = self._layout in ("tabs", "more") and of not in self._parts[0]
        is_main = of is self.fields[0] and of.holds != "flag"
        return is_main or (not is_hidden and self.app.design.requires(self.name, of))

    def draw(self, canvas: PageBuilder) -> None:
        design, layout, parts = self.app.design, self._layout, self._parts
        in_toolbar = design.has("toolbars", 0.25) and not self.app.dialog and layout != "steps"
        if in_toolbar:
            with canvas.within(region=design.pick("toolbar", "", "nav")):
                self._buttons(canvas, submits=False)
        with canvas.within(form=9 if self.app.dialog else design.pick("form tags", 2, 2, 2, 0)):
            for index, tab in enumerate(
                design.words("field_tabs", 4, least=2) * (layout == "tabs")
            ):
                canvas.add("tab", tab, partial(self._show, index))
            shown = parts[self._part] if self._part < len(parts) else ()
            for each in self.fields if layout == "more" and self._part else shown:
                self._field(canvas, each, each.label)
            if layout == "more" and not self._part:
                canvas.add("button", design.word("more_fields"), partial(self._show, 1))
            if self.kind and self.kind.lines and self.is_new:
                self._draw_lines(canvas, design.kinds[self.kind.lines])
            for label in design.words("form_tools", 7) * design.has(f"{self.name} tools", 0.5):
                canvas.add("button", label)
            if not in_toolbar:
                self._buttons(canvas, design.has("submit buttons", 0.75))

    def _show(self, part: int) -> None:
        self._part = part

    def _buttons(self, canvas: PageBuilder, submits: bool) -> None:
        design = self.app.design
        items = [MenuItem(self.save_label, self._send)]
        if self._layout == "steps" and not self._part:
            items = [MenuItem(design.word("next"), self._go_on)]
        elif self._layout == "steps":
            canvas.add("button", design.word("previous"), partial(self._show, 0))
        elif design.has("other saves", 0.25):
            items += [items[0]._replace(label=each) for each in design.words("save_other", 2)]
        for item in items:
            canvas.put(item, submits=submits)
        if self.cancel and (self.app.dialog or design.has("cancel buttons", 0.7)):
            canvas.add("button", design.word("cancel"), self.cancel)

    def _draw_lines(self, canvas: PageBuilder, of: RecordKind) -> None:
        design = self.app.design
        for line in range(self._lines + design.has("a first line", 0.4)):
            for each in (Field(of.noun.capitalize(), "link"), Field("Quantity", "number")):
                with canvas.within(line=line + 1, column=each.label, row=(str(line + 1),)):
                    self._field(canvas, each, f"{each.label} {line}")
        canvas.add("button", design.word("add_line", of), self._add_line)

    def _add_line(self) -> None:
        self._lines = min(self._lines + 1, 4)

    def _field(self, canvas: PageBuilder, of: Field, key: str) -> None:
        design, value = self.app.design, self.values.get(key, "")
        enter = partial(self.values.__setitem__, key)
        if of.holds == "flag":
            canvas.add(
                "checkbox", of.label, partial(enter, "" if value else "yes"), checked=bool(value)
            )
            return
        is_marked = key == of.label and self._is_required(of) and design.has("stars", 0.75)
        error = design.word("required") if key in self._errors and not value else ""
        with canvas.within(value=value, required=is_marked, error=error):
            if not (options := design.options(of)):
                ref = canvas.add("textbox", of.label, input_type=_INPUT_TYPES.get(of.holds, "text"))
                canvas.entries[ref] = enter
            elif design.has(f"{of.holds} selects", 0.7 if of.holds == "choice" else 0.35):
                canvas.entries[canvas.add("select", of.label, options=options)] = enter
            else:
                self._picker(canvas, of, enter)

    def _picker(self, canvas: PageBuilder, of: Field, enter: Callable[[str], None]) -> None:
        def offer(typed: str = "") -> None:
            self.app.open_menu, self._typed = ref, typed

        ref = canvas.add("combobox", of.label, offer, input_type="text")
        canvas.entries[ref] = offer
        with canvas.within(value="", required=False, error="", floating=True):
            for option in self.app.design.options(of) if self.app.open_menu == ref else ():
                if self._typed.lower() in option.lower():
                    canvas.add("option", option, partial(enter, option))

    def _accepts(self, fields: Sequence[Field]) -> bool:
        self._errors = {
            each.label
            for each in fields
            if self._is_required(each) and not self.values.get(each.label)
        }
        if self._errors and self.app.design.has("error notices", 0.3):
            self.app.notices = [Notice(self.app.design.word("required"), error=True)]
        return not self._errors

    def _go_on(self) -> None:
        self._part = int(self._accepts(self._parts[0]))

    def _send(self) -> None:
        if self._accepts(self.fields):
            self.save(dict(self.values))
        elif self._layout == "tabs":
            self._part = 0
