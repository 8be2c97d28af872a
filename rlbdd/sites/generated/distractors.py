"""What a site has besides: controls that lead to no task's goal, each in a way of its own."""

from functools import partial

from rlbdd.sites.generated.app import App, GeneratedPage, MenuItem, PageBuilder, slug
from rlbdd.sites.generated.forms import GeneratedForm
from rlbdd.sites.generated.lexicon import RecordKind


def aside(app: App, label: str, under: str = "", is_link: bool = False) -> MenuItem:
    """A page of its own, a dialog with or without a form, or a control that changes little."""
    design, title = app.design, label.removeprefix("icon:").capitalize()
    manner = "page" if is_link else design.pick(f"{label} does", "page", "dialog", "", "")
    path = f"{under}/{slug(label)}"

    def save(_: object) -> None:
        app.dismiss()
        app.write("POST", path, "")

    def draw(form: GeneratedForm | None, canvas: PageBuilder) -> None:
        if form:
            form.draw(canvas)
        elif app.dialog:
            canvas.add("button", design.word("cancel"), app.dismiss)
        tools = design.words("dashboard_tools", 25, least=12)
        for tool in design.some(f"{label} tools", tools, 0, 5):
            canvas.put(aside(app, tool))

    def screen() -> GeneratedPage:
        fields = design.pick(f"{label} fields", *design.preferences).fields
        form = GeneratedForm(app, label, fields, {}, design.word("save_changes"), save, app.dismiss)
        return GeneratedPage(
            path, title, partial(draw, form if design.has(f"{label} form", 0.35) else None)
        )

    if manner == "page":
        return app.link(label, path, screen)
    return MenuItem(label, lambda: app.ask(title, screen().draw) if manner else None)


def asides(
    app: App, slot: str, most: int, under: str = "", kind: RecordKind | None = None
) -> list[MenuItem]:
    return [aside(app, label, under) for label in app.design.words(slot, most, kind)]


def confirmed(app: App, item: MenuItem) -> MenuItem:
    """On some sites, a deed asks first."""

    def draw(canvas: PageBuilder) -> None:
        def agree() -> None:
            app.dismiss()
            item.act()

        canvas.add("button", app.design.word("cancel"), app.dismiss)
        repeats = app.design.has("confirming by name", 0.4)
        canvas.add("button", item.label if repeats else app.design.word("confirm"), agree)

    asks = app.design.has(f"{item.label} asks", 0.25)
    return item._replace(act=partial(app.ask, item.label, draw)) if asks else item
