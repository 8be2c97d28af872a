// What surrounds every page: the sidebar, the top bar and the breadcrumbs.

import { getAll, report, session, signOut } from "./api.js";
import { button, h, icon, link } from "./dom.js";
import { ENTITIES, KEPT, pathOf } from "./entities.js";
import { navigate } from "./router.js";
import { combobox } from "./widgets/combobox.js";
import { dialog } from "./widgets/dialog.js";
import { menu } from "./widgets/menu.js";

const ABOUT = "Ledger is a small invoicing application, made for trying out testing tools.";

function sidebarRow(title, path, iconName, creates) {
  return h(location.pathname.startsWith(`/${path.split("/")[1]}`) ? "div.row.current" : "div.row",
    link(path, icon(iconName), h("span", title)),
    creates && h("a.add", { href: `${path}/create` }, icon("plus")));
}

function sidebar() {
  const name = [h("span.logo"), h("span.name", session.company.settings.name), icon("down")];
  return h("aside",
    menu(button(name, null, "company"), () => [
      h("p", `Signed in as ${session.user.email}`),
      link("/settings/account_management", "Account Management"),
      button("Log Out", signOut),
    ]),
    h("nav",
      sidebarRow("Dashboard", "/dashboard", "home"),
      Object.entries(ENTITIES).map(([key, entity]) => sidebarRow(entity.title, `/${key}`, entity.icon, true)),
      sidebarRow("Reports", "/reports", "chart"),
      sidebarRow("Settings", "/settings/company_details", "sliders")),
    h("div.foot",
      button(icon("info"), () => dialog("About", h("p", ABOUT)), "bare"),
      button(icon("first"), () => document.body.classList.toggle("narrow"), "bare")));
}

function search() {
  const load = async () => {
    const lists = await Promise.all(KEPT.map((entity) => getAll(entity)));
    return KEPT.flatMap((entity, index) => lists[index].map((record) => [
      pathOf(entity, record),
      `${ENTITIES[entity].title}: ${record.display_name ?? record.product_key ?? record.number}`,
    ]));
  };
  const open = () => load().then((choices) => {
    const box = combobox({ choices, placeholder: "Search", onPick: (path) => path && navigate(path) });
    dialog("Search", box);
    box.open();
  }, report);
  return h("div.search.muted", { onclick: open }, "Find invoices, clients, and more");
}

/** One save at a time, so that a double click does not make two records. */
function saveButton(save) {
  let saving = false;
  return button("Save", async () => {
    if (saving) return;
    saving = true;
    await save().finally(() => (saving = false));
  }, "primary");
}

function topBar({ title, buttons, save, actions }) {
  const chevron = h("button.primary", { type: "button", "data-cy": "chevronDownButton" }, icon("down"));
  return h("header",
    h("h2", title),
    menu(button(icon("plus"), null, "bare"), () =>
      Object.entries(ENTITIES).map(([key, entity]) => link(`/${key}/create`, entity.create))),
    search(),
    button("Purchase White Label", () =>
      dialog("White Label", h("p", "Ledger is free, so there is nothing to buy.")), "offer"),
    buttons,
    (save || actions) && h("div.joined", save && saveButton(save), actions && menu(chevron, actions)));
}

/** A page is `{title, body}`, and may have `crumbs`, `buttons`, `save` and `actions`. */
export function layout(page) {
  const crumbs = [...(page.crumbs ?? []), [page.crumb ?? page.title, location.pathname]];
  return [
    sidebar(),
    topBar(page),
    h("main",
      h("nav.crumbs", link("/dashboard", icon("home")), crumbs.map(([text, path]) => [icon("right"), link(path, text)])),
      page.body),
  ];
}
