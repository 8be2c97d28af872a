import { getAll, getOne } from "../api.js";
import { CURRENCIES, PAYMENT_TYPES } from "../choices.js";
import { button, card, fill, h, icon, link } from "../dom.js";
import { pathOf } from "../entities.js";
import { money, sum, today } from "../format.js";
import { combobox } from "../widgets/combobox.js";
import { Form, row, toggle } from "../widgets/form.js";
import { labelledMenu } from "../widgets/menu.js";
import { clientPicker } from "./pickers.js";
import { recordPage } from "./record-page.js";

const owedOn = (invoice) => sum([invoice.amount, -invoice.paid_to_date]);
const shareOf = (invoice) => ({ invoice_id: invoice.id, amount: owedOn(invoice) });

const detailRows = (form) => [
  row("Payment Date", form.date("date")),
  row("Payment Type", form.choice("type_id", PAYMENT_TYPES)),
  row("Transaction Reference", form.text("transaction_reference")),
  row("Private Notes", form.area("private_notes")),
];

function conversionRows(form) {
  const rows = h("div");
  const show = (on) => {
    if (!on) Object.assign(form.record, { exchange_currency_id: "", exchange_rate: 0 });
    fill(rows, on && [
      row("Currency", form.choice("exchange_currency_id", CURRENCIES)),
      row("Exchange Rate", form.text("exchange_rate")),
    ]);
  };
  const converts = Boolean(form.record.exchange_currency_id);
  show(converts);
  return [row("Convert currency", toggle(converts, show)), rows];
}

export async function paymentCreate({ query }) {
  const status = "active,archived";
  const [everyClient, invoices] = await Promise.all([
    getAll("clients", { status, sort: "display_name|asc" }), getAll("invoices", { status }),
  ]);
  const clients = everyClient.filter(({ id, archived_at }) => !archived_at || id === query.client);
  const payable = invoices.filter((invoice) => owedOn(invoice) > 0);
  const find = (id) => payable.find((invoice) => invoice.id === id);
  const payment = {
    client_id: query.client,
    date: today(),
    email_receipt: true,
    invoices: payable.filter(({ id }) => id === query.invoice).map(shareOf),
  };
  const form = new Form(payment);
  const shares = h("div");

  function setShares(next) {
    payment.invoices = next;
    const choices = payable
      .filter(({ id, client_id }) => client_id === payment.client_id && !next.some((share) => share.invoice_id === id))
      .map((invoice) => [invoice.id, `${invoice.number} (${money(owedOn(invoice))})`]);
    const onPick = (id) => setShares([...next, shareOf(find(id))]);
    fill(shares, payment.client_id && [
      next.map((share, index) => h("div.inline.padded.share",
        form.stacked("Invoice", form.noted(`invoices.${index}.invoice_id`, h("p", find(share.invoice_id).number))),
        form.stacked("Amount received", form.text(`invoices.${index}.amount`)),
        button(icon("close"), () => setShares(next.filter((other) => other !== share)), "bare"))),
      row("Invoices", combobox({ kind: "record", choices, onPick })),
      row("Credits", combobox({ kind: "record", choices: [] })),
    ]);
  }

  const dropOtherClientsShares = () =>
    setShares(payment.invoices.filter((share) => find(share.invoice_id).client_id === payment.client_id));
  dropOtherClientsShares();
  const body = h("div.stack.slim", form.otherErrors, card("Enter Payment",
    row("Client", clientPicker(form, clients, dropOtherClientsShares)),
    row("Amount received", form.text("amount")),
    shares,
    detailRows(form),
    row("Send Email", form.toggle("email_receipt")),
    conversionRows(form)));
  return { ...recordPage("payments", form), title: "Create Payment", crumb: "Enter Payment", body };
}

export async function paymentEdit({ id }) {
  const payment = await getOne("payments", id);
  const invoices = await Promise.all(payment.paymentables.map((share) => getOne("invoices", share.invoice_id)));
  const form = new Form(payment);
  const { actions, ...page } = recordPage("payments", form);
  const body = h("div.stack.slim", form.otherErrors, card("Edit Payment",
    page.status,
    row("Client", link(pathOf("clients", payment.client), payment.client.display_name)),
    row("Amount", money(payment.amount)),
    invoices.map((invoice, index) =>
      row("Applied to", link(pathOf("invoices", invoice), invoice.number), money(payment.paymentables[index].amount))),
    row("Payment Number", form.text("number")),
    detailRows(form),
    conversionRows(form)));
  return { ...page, buttons: labelledMenu("More Actions", actions), body };
}
