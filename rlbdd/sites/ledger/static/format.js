// Numbers, money and dates as the pages show them.

import { session } from "./api.js";
import { CURRENCY_SIGNS, STATUSES, labelOf } from "./choices.js";
import { h } from "./dom.js";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const STATUS_COLOURS = { 1: "grey", 2: "blue", 3: "amber", 4: "green" };

/** What was typed, as a number. The server refuses what is not one; until then it counts as 0. */
export function toNumber(typed) {
  const number = Number(String(typed ?? "").replaceAll(",", ""));
  return Math.abs(number) < 1e12 ? number : 0;
}

// Fifteen digits hide binary noise, so that half a cent rounds up, as it does on the server.
export const toCents = (amount) => Math.round(Number((amount * 100).toPrecision(15))) / 100;

export const sum = (amounts) => toCents(amounts.reduce((total, amount) => total + amount, 0));

export function money(amount) {
  const sign = CURRENCY_SIGNS[session.company.settings.currency_id] ?? "$";
  const digits = Math.abs(amount).toFixed(2).replace(/\B(?=(\d{3})+\.)/g, ",");
  return `${amount < 0 ? "-" : ""}${sign}${digits}`;
}

export function day(iso) {
  const [year, month, date] = (iso ?? "").split("-");
  return iso ? `${date}/${MONTHS[month - 1]}/${year}` : "";
}

export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function badge(entity, record) {
  if (record.is_deleted) return h("span.badge.red", "Deleted");
  if (record.archived_at) return h("span.badge.amber", "Archived");
  if (!STATUSES[entity]) return h("span.badge.green", "Active");
  const label = labelOf(STATUSES[entity], record.status_id);
  return h(`span.badge.${STATUS_COLOURS[record.status_id]}`, label);
}

export const lineTotal = (line) => toCents(toNumber(line.cost) * toNumber(line.quantity));

export function totalsOf(bill) {
  const subtotal = sum(bill.line_items.map(lineTotal));
  const typed = toNumber(bill.discount);
  const discount = toCents(bill.is_amount_discount ? typed : (subtotal * typed) / 100);
  const total = sum([subtotal, -discount]);
  const paid = bill.paid_to_date ?? 0;
  return { subtotal, discount, total, paid, balance: sum([total, -paid]) };
}
