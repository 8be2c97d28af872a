"""How a generated site leads to its pages: its first page, its menus and its settings."""

from collections.abc import Callable, Sequence
from functools import partial

from rlbdd.sites.generated.app import App, GeneratedPage, MenuItem, PageBuilder, slug
from rlbdd.sites.generated.distractors import aside, asides
from rlbdd.sites.generated.forms import GeneratedForm
from rlbdd.sites.generated.hints import SETTINGS
from rlbdd.sites.generated.lexicon import RecordKind, SettingsTopic
from rlbdd.sites.generated.records import Records
from rlbdd.sites.generated.shop import Shop


def first_page(app: App) -> GeneratedPage:
    def draw(canvas: PageBuilder) -> None:
        items = asides(app, "lobby_tools", 5)
        items.insert(app.design.pick("way in", 0, 1, 3), _home(app, app.design.word("lobby")))
        for each in items:
            canvas.put(each._replace(path=""))

    has_lobby = app.design.has("a lobby", 0.1)
    return GeneratedPage("/welcome", "Welcome", draw, bare=True) if has_lobby else _dashboard(app)


def _home(app: App, label: str) -> MenuItem:
    return app.link(label, "/", partial(_dashboard, app))


def _listed(app: App) -> list[RecordKind]:
    return [each for each in app.design.kinds.values() if not (each.parent or each.beside)]


def _dashboard(app: App) -> GeneratedPage:
    def draw(canvas: PageBuilder) -> None:
        design = app.design
        for each in asides(app, "dashboard_tools", 25)[: design.pick("dashboard", 2, 5, 10)]:
            canvas.put(each)
        if design.is_shop:
            Shop(app).draw_goods(design.words("goods", 30, least=16)[-6:], canvas)
            return
        for kind in design.some("recent", _listed(app), 0, 3):
            records = Records(app, kind)
            with canvas.within(section=records.title):
                if design.has("new from the dashboard", 0.3):
                    canvas.put(records.new(design.word("new", kind)))
                for record in app.records(kind)[:4]:
                    canvas.put(records.opening(record), "clickable", row=(record.name,))
                    if design.has("a feed", 0.4):  # it names the record, and leads elsewhere
                        entry = aside(app, f"{record.name} #{record.id}", "/activity", True)
                        canvas.put(entry, "clickable", row=(entry.label,))

    return GeneratedPage("/", app.design.word("home").removeprefix("icon:"), draw)


def _hub(app: App, title: str, items: Callable[[], Sequence[MenuItem]]) -> MenuItem:
    def draw(canvas: PageBuilder) -> None:
        for each in items():
            canvas.put(each, "clickable")

    screen = partial(GeneratedPage, "", title.removeprefix("icon:").capitalize(), draw)
    return app.link(title, f"/{slug(title)}", screen)


def _preference(app: App, wanted: SettingsTopic) -> MenuItem:
    design = app.design
    title = design.pick(f"page of {wanted.noun}", *wanted.pages)
    path = f"/{'account' if wanted.under == 'user' else 'settings'}/{slug(title)}"

    def save(values: dict[str, str]) -> None:
        notice = design.word("updated", wanted.kind)
        app.write("PUT", path, notice, did="edit", kind=wanted.noun, values=values)

    def draw(form: GeneratedForm | None, canvas: PageBuilder) -> None:
        with canvas.within(region=design.pick("tab bar", "", "nav")):
            for each in _preferences(app, wanted.under):
                canvas.put(each, "tab")
        if form:
            form.draw(canvas)
        else:
            label = design.word("edit", wanted.kind)
            canvas.put(app.link(label, f"{path}/edit", partial(screen, True)))

    def screen(edits: bool) -> GeneratedPage:
        label = design.word("save_changes", wanted.kind)
        form = GeneratedForm(app, wanted.noun, wanted.fields, {}, label, save) if edits else None
        return GeneratedPage(path, title, partial(draw, form))

    return app.link(title, path, partial(screen, not design.has("settings to read first", 0.25)))


def _preferences(app: App, under: str) -> list[MenuItem]:
    items = [_preference(app, each) for each in app.design.preferences if each.under == under]
    kinds = [each for each in _listed(app) if each.under in SETTINGS and under == "settings"]
    return items + [Records(app, each).link() for each in kinds if not app.design.is_shop]


def _section(app: App, label: str, items: Callable[[], Sequence[MenuItem]]) -> MenuItem:
    """It opens at its first page, or at a page of links to them all."""
    opens_first = app.design.has("sections open at a page", 0.4) and (first := items()[:1])
    return first[0]._replace(label=label) if opens_first else _hub(app, label, items)


def _group(canvas: PageBuilder, label: str, items: Callable[[], Sequence[MenuItem]]) -> None:
    app = canvas.app
    manner = app.design.pick("groups", "flat", "flat", "menu", "menu", "tree", "tree", "hub")
    if manner == "menu":
        canvas.menu(label, items)
    elif manner == "hub":
        canvas.put(_hub(app, label, items), "clickable")
    elif manner == "tree":
        role = app.design.pick("branches", "clickable", "button")
        canvas.add(role, label, partial(app.unfolded.symmetric_difference_update, {label}))
    if manner == "flat" or (manner == "tree" and label in app.unfolded):
        for each in items():
            canvas.put(each, "clickable")


def _links(app: App, group: str) -> list[MenuItem]:
    if app.design.is_shop:
        return Shop(app).departments()
    return [Records(app, each).link() for each in _listed(app) if each.under == group]


def _with_others(app: App, item: MenuItem) -> list[MenuItem]:
    return [item, *asides(app, "list_tools", 9, item.path)[:2]]


def _draw_main_menu(canvas: PageBuilder) -> None:
    app, design = canvas.app, canvas.design
    if design.has("a folded menu", 0.1):
        fold = partial(app.unfolded.symmetric_difference_update, {""})
        canvas.add("button", design.word("main_menu"), fold)
        if "" not in app.unfolded:
            return
    if design.is_shop:
        _group(canvas, "Shop", partial(_links, app, ""))
        canvas.put(Shop(app).basket())
        return
    loose = _links(app, "")
    shown = design.pick("room in the menu", 2, 9, 9, 9, 9)
    for each in loose[:shown]:
        if design.has("a group for each", 0.15):
            _group(canvas, each.label, partial(_with_others, app, each))
        else:
            canvas.put(each, "clickable")
    for group in dict.fromkeys(each.under for each in _listed(app)):
        if group and group not in SETTINGS:
            _group(canvas, group, partial(_links, app, group))
    if loose[shown:]:
        canvas.menu(design.word("more_menu"), lambda: loose[shown:])
    if design.has("quick creating", 0.3):
        kinds = design.some("quick", _listed(app), 3, 6)
        named = design.pick("quick labels", "New {}", "{}")
        canvas.menu(
            design.word("quick_create"),
            lambda: [Records(app, it).new(named.format(it.noun).capitalize()) for it in kinds],
        )


def draw_menus(canvas: PageBuilder) -> None:
    app, design = canvas.app, canvas.design
    settings = _section(app, design.word("settings"), partial(_preferences, app, "settings"))
    tucked = [settings] * design.has("settings in the user's menu", 0.3)
    with canvas.within(region=design.pick("menu bar", "nav", "nav", "nav", "")):
        canvas.put(_home(app, design.word("home")), "clickable")
        _draw_main_menu(canvas)
        if not tucked:
            canvas.put(settings)
        label, own = design.word("user_menu"), partial(_preferences, app, "user")
        if tucked or design.has("a user's menu", 0.4):
            canvas.menu(label, lambda: [*own(), *tucked])
        else:
            canvas.put(_section(app, label, own))
        for label in design.words("chrome", 14):
            if design.has(f"{label} is a menu", 0.2):
                canvas.menu(label, partial(asides, app, "list_tools", 9))
            else:
                canvas.put(aside(app, label, is_link=design.has(f"{label} is a link", 0.6)))
