"""Controls that have moved: into a menu, tab or fold, or to another page."""

from rlbdd.sites.planted.ledger.changes import Addition, Changes, Patch, after, before

_SUBMENU = """
function submenu(entries) {
  const holder = h("div", button("Manage", () => fill(holder, entries)));
  return holder;
}"""

_TABS = """
function tabbed(panes) {
  const holder = h("div");
  const show = (shown) => fill(holder,
    h("div.tabs", { role: "tablist" }, Object.keys(panes).map((title) =>
      h("button", { type: "button", role: "tab", "aria-selected": String(title === shown),
        onclick: () => show(title) }, title))),
    panes[shown]);
  return show(Object.keys(panes)[0]);
}"""

CHANGES: Changes = {
    "into_submenu": [
        after("actions.js", "import { button, ", "fill, "),
        Patch(
            "actions.js",
            "changeButtons(LIFECYCLE, entity, [record], done)",
            "submenu(changeButtons(LIFECYCLE, entity, [record], done))",
        ),
        Addition("actions.js", _SUBMENU),
    ],
    "into_tabs": [
        Patch(
            "pages/client.js",
            'h("div.columns", details, h("div.stack", contactsCard(form), address))',
            "tabbed({ General: details, Location: address, People: contactsCard(form) })",
        ),
        Addition("pages/client.js", _TABS),
    ],
    "into_accordion": [
        before("pages/bill.js", "row(`${noun} #`", 'h("details", h("summary.padded", "Extras"), '),
        after("pages/bill.js", "DISCOUNT_KINDS, { onPick }))", ")"),
        before(
            "pages/payment.js",
            'row("Payment Date"',
            'h("details", h("summary.padded", "Particulars"), ',
        ),
        after("pages/payment.js", 'form.area("private_notes"))', ")"),
    ],
    # An invoice is marked as sent, or paid, on its own page alone.
    "onto_record_page": [
        Patch(
            "actions.js",
            "    statusButtons(entity, [bill], done),",
            '    location.pathname.endsWith("/edit") && statusButtons(entity, [bill], done),',
        ),
    ],
    "no_quick_create": [Patch("layout.js", "entity.icon, true)", "entity.icon, false)")],
    "addresses_moved": [
        Patch("main.js", '"/dashboard": dashboard', '"/overview": dashboard'),
        Patch("main.js", 'return "/dashboard"', 'return "/overview"'),
        Patch("pages/login.js", '"/dashboard"', '"/overview"'),
        Patch("layout.js", '"Dashboard", "/dashboard"', '"Dashboard", "/overview"'),
        Patch("layout.js", 'link("/dashboard"', 'link("/overview"'),
        Patch("pages/list.js", 'link("/dashboard"', 'link("/overview"'),
        after("pages/list.js", 'title: "Not Found",', " bare: true,"),
        Patch("layout.js", "`${path}/create`", "`${path}/new`"),
        Patch(
            "main.js",
            "match(ROUTES, location.pathname)",
            'match(ROUTES, location.pathname.replace(/new$/, "create"))',
        ),
    ],
}
