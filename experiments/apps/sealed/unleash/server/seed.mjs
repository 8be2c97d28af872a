// The flags of an imaginary online grocer, entered through Unleash's own API.
import { setTimeout } from "node:timers/promises";
import { startUnleash } from "./start.mjs";

const PEOPLE = [
  ["Amara Okafor", 1],
  ["Tomas Weber", 2],
  ["Tomas Webb", 2],
  ["Priya Nair", 2],
  ["Lucia Ferraro", 3],
  ["Henrik Dahl", 3],
  ["Mei Tanaka", 2],
  ["Oscar Lindqvist", 3],
];
const CONTEXT_FIELDS = [
  ["country", "Where the order is delivered", ["DE", "DK", "FI", "FR", "NL", "NO", "SE"]],
  ["plan", "What the customer pays for", ["free", "plus", "wholesale"]],
  ["device", "What the customer shops on", ["android", "ios", "web"]],
  ["cohort", "A group that the customer has joined", []],
];
const SEGMENTS = [
  ["Beta testers", "Asked to try things early", "cohort", ["beta"]],
  ["Beta testers on phones", "Asked to try the app early", "cohort", ["beta-app"]],
  ["Nordic customers", "Deliveries to the north", "country", ["DK", "FI", "NO", "SE"]],
  ["Nordic wholesalers", "Trade buyers in the north", "cohort", ["trade-north"]],
  ["Paying members", "Anyone with a subscription", "plan", ["plus", "wholesale"]],
  ["Staff", "Our own people", "cohort", ["staff"]],
  ["Winter sale buyers", "Ordered during the sale", "cohort", ["winter-order"]],
  ["Winter sale visitors", "Came by the sale's page", "cohort", ["winter-visit"]],
];
// Oldest first: name | type | team | description | where it is on (d, p), or its state.
const FLAGS = `
legacy-contact-block | release | care | Shows our fax number on the contact page | archived
legacy-contact-form | release | care | The old form with a subject menu | archived
paper-catalogue | release | growth | Lets people order the printed catalogue | archived
cheque-payments | release | payments | Takes cheques at the door | archived
address-lookup | release | delivery | Completes an address from its postcode | dp
saved-baskets | release | shop | Keeps a basket for another day | dp
saved-baskets-sharing | experiment | shop | Sends a kept basket to a friend | d
pause-bank-transfers | kill-switch | payments | Stops transfers when the bank is down | d
stock-alerts | release | shop | Tells people when an item is back | dp
stock-alerts-sms | experiment | shop | The same alert as a text message | d
gift-wrapping | release | shop | Brown paper for orders in December | dp
gift-cards | release | payments | Sells and redeems gift cards | dp
shed-search-load | kill-switch | platform | Drops suggestions when search is slow | d stale
old-price-labels | release | shop | Prices per kilo in small print | dp stale
delivery-slots | release | delivery | Lets people pick an hour for delivery | dp
delivery-slots-weekend | release | delivery | Adds hours on Saturday and Sunday | d
refund-approval | permission | care | Who may approve a large refund | dp
image-resizing | operational | platform | Makes thumbnails on request | dp
basket-reminders | experiment | growth | Nudges people who left a basket | d stale
allergen-filter | release | shop | Hides products by allergen | dp
driver-tips | experiment | delivery | Offers to tip the driver | d
invoice-download | release | payments | Invoices as files | dp
pause-newsletters | kill-switch | growth | Holds back all newsletters |
bottle-returns | release | delivery | Collects empties at the door | dp
price-history | experiment | shop | A chart of past prices | d
bulk-ordering | permission | shop | Whole pallets for trade buyers | dp
slow-query-log | operational | platform | Records queries that take over a second | d
referral-bonus | experiment | growth | Credit for bringing a friend | dp
order-tracking | release | delivery | A map of the van's progress | dp
order-tracking-eta | experiment | delivery | Minutes until the van arrives | d
dark-theme | release | shop | Dark colours in the evening | d
seasonal-banner | release | growth | A banner for the time of year | dp stale
loyalty-points | release | growth | Points for every order | dp
loyalty-points-expiry | release | growth | Points lapse after two years | d
split-payments | release | payments | Two cards for one order | d
read-replica | operational | platform | Reads the catalogue from a replica | dp
substitutions | release | delivery | Offers a similar item when one runs out | dp
product-reviews | release | shop | Stars and comments on products | dp
pause-new-signups | kill-switch | platform | Closes registration at peak times |
free-samples | experiment | growth | A small extra in every tenth order | d
free-shipping | experiment | growth | No delivery fee above a threshold | dp
voice-search | experiment | shop | Search by speaking |
express-delivery | release | delivery | At the door within two hours | d
export-orders | permission | care | Who may download all orders | dp
recipe-suggestions | experiment | shop | Dishes to cook from the basket | d bare
recipe-videos | experiment | shop | Short films beside recipes | d
carbon-labels | release | shop | The footprint of each product | d
pickup-lockers | release | delivery | Collection from chilled lockers | d
live-chat | release | care | Talk to us from any page | d
live-chat-bot | experiment | care | A robot answers first | d
wallet-payments | release | payments | Pay with a phone's wallet | dp
one-page-checkout | release | payments | Address and payment on one page | dp partly
one-page-checkout-app | release | payments | The same in the phone app | dp partly
shopping-lists | release | shop | Lists that a household shares | d
queue-metrics | operational | platform | Reports the length of job queues | dp
student-discount | experiment | growth | A tenth off for students | d
reorder-button | release | shop | Repeats an earlier order | dp
barcode-scanner | experiment | shop | Adds an item by its barcode |
weekly-box | release | growth | A standing order of vegetables | d
returns-portal | release | care | Returns without a phone call | d
`;
const PROJECT = "projects/default";
const TOURS = [
  "impact-metrics-safeguards",
  "operators",
  "personalDashboardKeyConcepts",
  "release-management-v3",
  "strategy-drag-tooltip",
];

const password = crypto.randomUUID();
const { server, services, database } = await startUnleash(password, { migrate: true });
const address = `http://127.0.0.1:${server.address().port}`;
const headers = { "Content-Type": "application/json" };

async function send(path, fields = {}, method = "POST") {
  const url = new URL(path, `${address}/api/admin/`);
  const answer = await fetch(url, { method, headers, body: JSON.stringify(fields) });
  if (!answer.ok) {
    console.error(`${path}: ${await answer.text()}`);
    process.exit(1);
  }
  return answer;
}

async function addFlag(line) {
  const [name, type, team, description, state] = line.split("|").map((each) => each.trim());
  const [on, mark] = state.split(" ");
  const flag = `${PROJECT}/features/${name}`;
  await send(`${PROJECT}/features`, { name, type, description });
  await send(`features/${name}/tags`, { type: "team", value: team });
  if (on === "archived") return send(flag, {}, "DELETE");
  for (const environment of mark === "bare" ? ["development"] : ["development", "production"]) {
    const isPartial = mark === "bare" || (mark === "partly" && environment === "production");
    await send(`${flag}/environments/${environment}/strategies`, {
      name: "flexibleRollout",
      constraints: [],
      parameters: { rollout: isPartial ? "25" : "100", stickiness: "default", groupId: name },
    });
    if (on.includes(environment[0])) await send(`${flag}/environments/${environment}/on`);
  }
  if (mark === "stale") await send(`${PROJECT}/stale`, { features: [name], stale: true });
}

const signedIn = await send("/auth/simple/login", { username: "admin", password });
headers.Cookie = signedIn.headers.getSetCookie()[0].split(";")[0];

for (const name of TOURS) await send(`splash/${name}`);
for (const [name, rootRole] of PEOPLE) {
  const email = `${name.toLowerCase().replace(" ", ".")}@example.com`;
  await send("user-admin", { name, email, rootRole, sendEmail: false });
}
for (const [name, description, values] of CONTEXT_FIELDS) {
  await send("context", { name, description, legalValues: values.map((value) => ({ value })) });
}
for (const [name, description, contextName, values] of SEGMENTS) {
  const constraints = [{ contextName, operator: "IN", values }];
  await send("segments", { name, description, constraints });
}
await send("tag-types", { name: "team", description: "Who looks after the flag" });
for (const line of FLAGS.trim().split("\n")) await addFlag(line);
await send(`${PROJECT}/features/order-tracking-eta/dependencies`, { feature: "order-tracking" });
await send(`${PROJECT}/features/wallet-payments/favorites`);
// Unleash draws these at random.
await database.raw("UPDATE feature_strategies SET id = md5(feature_name || environment)::uuid");

// A project that no program has ever asked about shows a guide above its flags.
await database("last_seen_at_metrics").insert({
  feature_name: "address-lookup",
  environment: "production",
  last_seen_at: new Date(),
});
// Flags get their first stage when their events are announced, which takes a moment.
await services.eventAnnouncerService.publishUnannouncedEvents();
const stages = FLAGS.trim().split("\n").length + FLAGS.match(/archived$/gm).length;
while ((await database("feature_lifecycles")).length < stages) await setTimeout(100);
await database("unleash_session").delete();
process.exit(0);
