// The routes, and drawing the page for the current one.

import { TOKEN_KEY, report, request, session, signIn } from "./api.js";
import { fill } from "./dom.js";
import { ENTITIES } from "./entities.js";
import { layout } from "./layout.js";
import { billForm } from "./pages/bill.js";
import { clientForm, clientView } from "./pages/client.js";
import { dashboard } from "./pages/dashboard.js";
import { listPage, notFound, notKept } from "./pages/list.js";
import { login, welcome } from "./pages/login.js";
import { paymentCreate, paymentEdit } from "./pages/payment.js";
import { productForm } from "./pages/product.js";
import { reports } from "./pages/reports.js";
import { emailPage, paperPage, portal } from "./pages/sending.js";
import { SETTINGS_ROUTES } from "./pages/settings.js";
import { match, navigate, startRouter } from "./router.js";
import { closeDialogs } from "./widgets/dialog.js";

const ROUTES = {
  "/login": login,
  "/dashboard": dashboard,
  "/reports": reports,
  "/client/:id": portal,
  "/clients/create": clientForm,
  "/clients/:id": clientView,
  "/clients/:id/edit": clientForm,
  "/clients/:id/:tab": clientView,
  "/products/create": productForm,
  "/products/:id/edit": productForm,
  "/payments/create": paymentCreate,
  "/payments/:id/edit": paymentEdit,
  ...SETTINGS_ROUTES,
};
for (const entity of ["invoices", "quotes"]) {
  const pages = { create: billForm, ":id/edit": billForm, ":id/pdf": paperPage, ":id/email": emailPage };
  for (const [path, page] of Object.entries(pages)) {
    ROUTES[`/${entity}/${path}`] = (parameters) => page(entity, parameters);
  }
}
for (const entity of Object.keys(ENTITIES)) {
  ROUTES[`/${entity}`] = () => listPage(entity);
  ROUTES[`/${entity}/create`] ??= () => notKept(entity);
}

function redirectFor(path, signedIn) {
  if (!signedIn) return path === "/login" ? null : "/login";
  if (path === "/" || path === "/login") return "/dashboard";
  return path === "/settings" ? "/settings/company_details" : null;
}

let latest = 0;

async function draw({ keepScroll }) {
  const turn = ++latest;
  const signedIn = Boolean(localStorage.getItem(TOKEN_KEY));
  const redirect = redirectFor(location.pathname, signedIn);
  if (redirect) return navigate(redirect, { replace: true });
  const route = match(ROUTES, location.pathname) ?? { page: notFound };
  let page;
  try {
    if (signedIn && !session.company) signIn(await request("POST", "refresh"));
    const query = Object.fromEntries(new URLSearchParams(location.search));
    page = await route.page({ query, ...route.parameters });
  } catch (error) {
    return turn === latest ? report(error) : undefined;
  }
  if (turn !== latest) return; // the user has moved on
  closeDialogs();
  document.title = `Ledger: ${page.title}`;
  const sidebarScroll = document.querySelector("aside nav")?.scrollTop ?? 0;
  fill(document.getElementById("root"), page.bare ? page.body : layout(page));
  document.querySelector("aside nav")?.scrollTo(0, sidebarScroll);
  if (!keepScroll) scrollTo(0, 0);
  page.shown?.();
  if (!page.bare) welcome();
}

startRouter(draw);
