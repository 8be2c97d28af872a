"""The labels that lead to a task's page, for a search that has not found it by itself.

They come in stages. Each ends with the label to take; those before it may bring it out.
"""

from rlbdd.sites.generated.design import Design, GeneratedRecord
from rlbdd.sites.generated.lexicon import RecordKind, SettingsTopic

Hints = list[list[str]]
SETTINGS = ("Settings", "Configuration", "Setup", "Administration", "Admin")


def _from_the_menu(design: Design, *labels: str) -> Hints:
    return [[design.word("lobby"), design.word("main_menu"), *labels]]


def _settings(design: Design) -> list[str]:
    tucked = design.has("settings in the user's menu", 0.3)
    return [design.word("user_menu")] * tucked + [design.word("settings")]


def to_list(design: Design, kind: RecordKind, parent: GeneratedRecord | None) -> Hints:
    title = kind.plural.capitalize()
    if beside := design.beside(kind):
        return [*to_list(design, design.kinds[beside], parent), [title]]
    if parent:
        above = to_record(design, design.kinds[kind.parent], parent)
        return [*above, [design.word("open_selected"), title]]
    openers = (
        _settings(design) if kind.under in SETTINGS else [kind.under or design.word("more_menu")]
    )
    return _from_the_menu(design, *openers, title)


def to_record(design: Design, kind: RecordKind, record: GeneratedRecord) -> Hints:
    return [*to_list(design, kind, record.parent), [design.word("next_page"), record.name]]


def to_preference(design: Design, wanted: SettingsTopic) -> Hints:
    openers = _settings(design) if wanted.under == "settings" else [design.word("user_menu")]
    title = design.pick(f"page of {wanted.noun}", *wanted.pages)
    edit = design.word("edit", wanted.kind)
    return [*_from_the_menu(design, *openers, title), [edit]]


def to_goods(design: Design, name: str) -> Hints:
    return [*_from_the_menu(design, "Shop", design.word("catalogue")), [name]]


def unfolding(design: Design) -> list[str]:
    """The labels that bring out more of a form."""
    lined = (design.kinds[each.lines] for each in design.kinds.values() if each.lines)
    adding = [design.word("add_line", each) for each in lined]
    return [design.word("more_fields"), design.words("field_tabs", 4, least=2)[1], *adding]
