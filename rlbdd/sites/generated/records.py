"""The pages of one kind of record: its list, a record's own page, and its forms."""

from dataclasses import dataclass, field
from functools import partial

from rlbdd.sites.generated.app import App, GeneratedPage, MenuItem, PageBuilder, slug
from rlbdd.sites.generated.design import GeneratedRecord
from rlbdd.sites.generated.distractors import aside, asides, confirmed
from rlbdd.sites.generated.forms import GeneratedForm
from rlbdd.sites.generated.lexicon import Field, RecordKind

_PAGE_LENGTH = 10


@dataclass
class _Listing:
    """What has been done to a list since it was opened."""

    ticked: list[GeneratedRecord] = field(default_factory=list)
    typed: str = ""
    sought: str = ""
    page: int = 0


class Records:
    def __init__(self, app: App, kind: RecordKind, parent: GeneratedRecord | None = None) -> None:
        self.app, self.design, self.kind, self.parent = app, app.design, kind, parent
        above = f"/{slug(app.design.kinds[kind.parent].plural)}/{parent.id}" if parent else ""
        self.path = f"{above}/{slug(kind.plural)}"
        self.title = kind.plural.capitalize()
        self._crumbs = (parent.name,) if parent else ()

    def link(self) -> MenuItem:
        return self.app.link(self.title, self.path, self._list)

    def new(self, label: str) -> MenuItem:
        app, design, kind = self.app, self.design, self.kind
        title = f"New {kind.noun}"

        def form() -> GeneratedForm:
            save = design.word("save_new", kind)
            return GeneratedForm(
                app, kind.noun, kind.fields, {}, save, self._create, self._leave, kind, True
            )

        def ways(canvas: PageBuilder) -> None:
            others = asides(app, "other_ways", 3, self.path)
            others.insert(design.pick("place by hand", 0, 1), by_hand)
            for each in others:
                canvas.put(each)

        if design.has("dialogs", 0.3):
            item = MenuItem(label, lambda: app.ask(title, form().draw))
        else:
            path = f"{self.path}/{design.pick('new pages', 'new', 'create', 'add')}"
            item = app.link(
                label, path, lambda: GeneratedPage(path, title, form().draw, self._crumbs)
            )
        by_hand = item._replace(label=design.word("by_hand", kind))
        asks_how = design.has(f"ways to make {kind.noun}", 0.1)
        return MenuItem(label, partial(app.ask, title, ways)) if asks_how else item

    def opening(self, record: GeneratedRecord) -> MenuItem:
        name = record.values[self.kind.fields[0].label]
        return self.app.link(name, f"{self.path}/{record.id}", partial(self._page, record))

    def _leave(self) -> None:
        if self.app.dialog:
            self.app.dismiss()
        else:
            self.app.go(self._list())

    def _did(
        self, what: str, record: GeneratedRecord, method: str, notice: str, **more: object
    ) -> None:
        path = self.path if what == "create" else f"{self.path}/{record.id}"
        path += "" if what in ("create", "edit") else f"/{slug(what)}"
        parent = self.parent.name if self.parent else ""
        deed = {"did": what, "kind": self.kind.noun, "record": record.id, "parent": parent}
        self.app.write(method, path, notice, **deed, **more)

    def _create(self, values: dict[str, str]) -> None:
        records = self.app.records(self.kind)
        record = GeneratedRecord(
            len(records) + 1, values[self.kind.fields[0].label], values, self.parent
        )
        records.append(record)
        self.app.go(self._page(record) if self.design.has("staying", 0.5) else self._list())
        self._did("create", record, "POST", self.design.word("created", self.kind), values=values)

    def _form_of(self, record: GeneratedRecord) -> GeneratedForm:
        def save(values: dict[str, str]) -> None:
            record.values = values
            self.app.go(self._page(record) if self.design.has("staying", 0.5) else self._list())
            self._did("edit", record, "PUT", self.design.word("updated", kind), values=values)

        kind, label = self.kind, self.design.word("save_changes", self.kind)
        return GeneratedForm(
            self.app, kind.noun, kind.fields, dict(record.values), label, save, self._leave
        )

    def _edit(self, record: GeneratedRecord) -> MenuItem:
        label, title = self.design.edit_label(self.kind), f"Edit {self.kind.noun}"
        if self.design.has("dialogs", 0.3):
            return MenuItem(label, lambda: self.app.ask(title, self._form_of(record).draw))
        path, crumbs = f"{self.path}/{record.id}/edit", (*self._crumbs, record.name)
        return self.app.link(
            label, path, lambda: GeneratedPage(path, title, self._form_of(record).draw, crumbs)
        )

    def _deeds(self, records: list[GeneratedRecord]) -> list[MenuItem]:
        def do(label: str, state: str) -> None:
            for record in records:
                record.states.add(state)
                self._did(label, record, "POST", self.design.word("done", self.kind, state))

        return [
            confirmed(self.app, MenuItem(label, partial(do, label, state)))
            for label, state in self.kind.deeds
            if not any(state in each.states for each in records)
        ]

    def _actions(self, record: GeneratedRecord, most: int) -> list[MenuItem]:
        others = asides(self.app, "record_tools", 8, f"{self.path}/{record.id}", self.kind)[:most]
        return [*others[:1], *self._deeds([record]), *others[1:]]

    def _list(self) -> GeneratedPage:
        return GeneratedPage(
            self.path, self.title, partial(self._draw_list, _Listing()), self._crumbs
        )

    def _draw_list(self, listing: _Listing, canvas: PageBuilder) -> None:
        app, design, kind = self.app, self.design, self.kind
        if self.parent:
            owners = Records(app, design.kinds[kind.parent])
            owners._draw_tabs(self.parent, canvas)
        tools = asides(app, "list_tools", 9, self.path, kind)
        others = (each for each in design.kinds.values() if design.beside(each) == kind.noun)
        tools += [Records(app, each, self.parent).link() for each in others]
        tools.insert(design.pick("place of new", 0, 2, 9), self.new(design.word("new", kind)))
        with canvas.within(region=design.pick("list bar", "", "", "", "nav")):
            for each in tools:
                canvas.put(each)
            if self._rows == "select" and listing.ticked:
                canvas.add(
                    "button", design.word("open_selected"), self.opening(listing.ticked[0]).act
                )
        if self._row_actions == "bulk" and listing.ticked:
            canvas.menu(design.word("bulk_menu"), partial(self._deeds, listing.ticked))
        if design.has("searching", 0.7):
            with canvas.within(form=1, input_type="search", value=listing.typed):
                ref = canvas.add("textbox", design.word("search", kind))
            canvas.entries[ref] = partial(setattr, listing, "typed")
            canvas.enters[ref] = lambda: vars(listing).update(sought=listing.typed, page=0)
        for column in kind.fields[:3] * design.has("sorting", 0.5):
            canvas.add("clickable", column.label, column=column.label)
        owner = self.parent.id if self.parent else None
        found = [
            each
            for each in app.records(kind)
            if (each.parent and each.parent.id) == owner and listing.sought in each.name
        ]
        for record in found[listing.page * _PAGE_LENGTH :][:_PAGE_LENGTH]:
            self._draw_row(listing, record, canvas)
        if len(found) > (listing.page + 1) * _PAGE_LENGTH:
            turn = partial(setattr, listing, "page", listing.page + 1)
            canvas.add("button", design.word("next_page"), turn)

    @property
    def _rows(self) -> str:
        return self.design.pick("rows", "link", "link", "link", "cards", "cells", "select")

    @property
    def _row_actions(self) -> str:
        return self.design.pick("row actions", "", "", "menu", "menu", "buttons", "bulk")

    def _draw_row(self, listing: _Listing, record: GeneratedRecord, canvas: PageBuilder) -> None:
        def tick() -> None:
            others = [each for each in listing.ticked if each is not record]
            listing.ticked = others + [record] * (len(others) == len(listing.ticked))

        design, opening, is_table = self.design, self.opening(record), self._rows != "cards"
        shown = [*self.kind.fields[:2], *(it for it in self.kind.fields if it.holds == "link")]
        cells = {each.label: record.values.get(each.label, "") for each in shown}
        with canvas.within(row=tuple(filter(None, cells.values())), column="Actions" * is_table):
            if self._row_actions == "bulk" or self._rows == "select":
                canvas.add("checkbox", "", tick, checked=record in listing.ticked)
            if self._rows in ("link", "cards"):
                canvas.put(opening, "clickable", column=next(iter(cells)) * is_table)
            for column, text in cells.items() if self._rows in ("cells", "select") else ():
                selects = self._rows == "select"
                act = partial(setattr, listing, "ticked", [record]) if selects else opening.act
                ref = canvas.add("clickable", text, act, column=column, doubles=selects)
                canvas.double_clicks[ref] = opening.act
            if self._row_actions == "menu":
                canvas.menu(
                    design.word("row_menu"), lambda: [self._edit(record), *self._actions(record, 4)]
                )
            elif self._row_actions == "buttons":
                for each in (self._edit(record), *self._actions(record, 1)):
                    canvas.put(each)

    def _draw_tabs(self, record: GeneratedRecord, canvas: PageBuilder) -> None:
        app, design = self.app, self.design
        inner = [it for it in design.kinds.values() if it.parent == self.kind.noun]
        tabs = [Records(app, each, record).link() for each in inner if not design.beside(each)]
        for label in design.words("record_tabs", 9):
            tabs.append(aside(app, label, f"{self.path}/{record.id}", is_link=True))
        order = design.some(f"tabs of {self.kind.noun}", range(len(tabs)), 20, 20)
        with canvas.within(region=design.pick("tab bar", "", "nav")):
            for index in order:
                canvas.put(tabs[index], "tab")

    def _page(self, record: GeneratedRecord) -> GeneratedPage:
        def comment(values: dict[str, str]) -> None:
            notice = design.word("created", RecordKind("comment", "comments", ()))
            self._did("comment", record, "POST", notice, values=values)
            comments.values.clear()

        def draw(canvas: PageBuilder) -> None:
            canvas.put(self.link(), region="nav")
            self._draw_tabs(record, canvas)
            if not form:
                canvas.put(self._edit(record))
                canvas.texts += record.values.values()
            if design.has("page menus", 0.45):
                canvas.menu(design.word("page_menu"), partial(self._actions, record, 8))
            else:
                for each in self._actions(record, 6):
                    canvas.put(each)
            if form or design.has(f"comments on {self.kind.noun}", 0.4):
                (form or comments).draw(canvas)

        design = self.design
        form = self._form_of(record) if design.has("pages that are forms", 0.35) else None
        fields = [Field(design.word("comment_field"), "long")]
        comments = GeneratedForm(
            self.app, "comment", fields, {}, design.word("comment_button"), comment
        )
        title = f"{self.kind.noun.capitalize()} " * design.has("kinds in titles", 0.4)
        title += self.opening(record).label
        return GeneratedPage(f"{self.path}/{record.id}", title, draw, (*self._crumbs, self.title))
