// Adds accounts, categories, payees, schedules and six months of payments to the server's budget.
// usage: node seed.mjs URL FOLDER
import { setTimeout } from "node:timers/promises";
import * as api from "@actual-app/api";

// Each with its opening balance.
const ACCOUNTS = {
  "Joint Checking": 5200,
  "Holiday Savings": 1400,
  "Holiday Cash": 150,
  "Visa Card": 0,
  "Visa Card Business": 0,
  "Student Account": 90,
  "Student Saver": 0,
  Pension: 31000,
};
const CLOSED = ["Student Account", "Student Saver"];
const OFF_BUDGET = ["Pension"];
// Groups, their categories, and who is paid from each.
const SPENDING = {
  Everyday: {
    Groceries: ["Green Grocer", "Green Grocer Express", "Maple Bakery", "Clover Dairy"],
    Transport: ["Canal Cycles", "Elm Street Garage", "Valley Rail"],
    Household: ["Larch Hardware", "Spruce Cleaning", "Birch Garden Centre"],
    Clothing: ["Tailor Shop", "Indigo Outfitters", "Pebble Shoes"],
  },
  Bills: {
    Electricity: ["Beacon Power"],
    Water: ["Riverside Water"],
    Phone: ["Wren Mobile"],
    Insurance: ["Granite Insurance", "Granite Insurance Motor"],
  },
  Leisure: {
    "Dining In": ["Saffron Delivery", "Pizza Van"],
    "Dining Out": ["Orchard Cafe", "Copper Kettle", "Saffron Kitchen"],
    Books: ["Harbour Books", "Harbour Books Online"],
    Sport: ["Fern Yoga", "Town Pool", "Dune Surf Club"],
    Outings: ["Ivy Theatre", "Lantern Cinema", "Umber Gallery"],
  },
  Health: {
    Dentist: ["Juniper Dental"],
    Pharmacy: ["Linden Pharmacy", "Hazel Opticians"],
  },
  Giving: {
    Gifts: ["Willow Florist", "Garnet Jewellers"],
    "Gifts for Work": ["Quill Stationers"],
    Charity: ["Meadow Shelter"],
  },
};
const UNUSED_PAYEES = ["Tailor Shop Ltd", "Thistle Tours", "Yarrow Herbs"];
const UNCATEGORISED = { "Harbour Books": 18.5, "Harbour Books Online": 27, "Pizza Van": 14.25 };
const SCHEDULES = {
  "Car Insurance": ["Granite Insurance Motor", 48],
  "Home Insurance": ["Granite Insurance", 22],
  "Phone Plan": ["Wren Mobile", 19],
  "Swimming Club": ["Town Pool", 25],
  "Swimming Lessons": ["Town Pool", 36],
  "Yoga Lessons": ["Fern Yoga", 40],
};

// Actual would draw random ids, which a task's check could not name.
const idOf = (name) => name.toLowerCase().replaceAll(" ", "-");
const cents = api.utils.amountToInteger;
const dayOf = (date) => date.toLocaleDateString("sv");
const daysAgo = (days) => dayOf(new Date(Date.now() - days * 86400000));
const monthsAhead = (months, day) =>
  dayOf(new Date(new Date().getFullYear(), new Date().getMonth() + months, day));

const [serverURL, dataDir] = process.argv.slice(2);
const { db, send } = await api.init({ serverURL, dataDir, password: process.env.RLBDD_PASSWORD });
await api.downloadBudget((await api.getBudgets())[0].groupId);

const byName = (records) => Object.fromEntries(records.map(({ name, id }) => [name, id]));
const groups = byName(await api.getCategoryGroups());
const categories = byName(await api.getCategories());
const payees = byName(await api.getPayees());
const addPayee = async (name) => (payees[name] ??= await db.insertPayee({ id: idOf(name), name }));
const shops = [];
for (const [group, members] of Object.entries(SPENDING)) {
  groups[group] ??= await db.insertCategoryGroup({ id: idOf(group), name: group });
  for (const [name, paid] of Object.entries(members)) {
    const category = { id: idOf(name), name, cat_group: groups[group] };
    categories[name] ??= await db.insertCategory(category, { atEnd: true });
    for (const shop of paid) shops.push({ payee: await addPayee(shop), category: categories[name] });
  }
}
for (const name of [...UNUSED_PAYEES, "Sample Employer"]) await addPayee(name);

const income = (await api.getCategories()).find((each) => each.is_income).id;
const entries = {};
const enter = (account, entry) => (entries[idOf(account)] ??= []).push(entry);
for (const [name, balance] of Object.entries(ACCOUNTS)) {
  const [id, offbudget, closed] = [idOf(name), +OFF_BUDGET.includes(name), +CLOSED.includes(name)];
  await db.insertAccount({ id, name, offbudget, closed });
  await db.insertPayee({ id: `to-${id}`, name: "", transfer_acct: id });
  const opening = { payee: payees["Starting Balance"], category: offbudget ? null : income };
  if (balance) enter(name, { ...opening, date: daysAgo(190), amount: cents(balance) });
}
enter("Student Account", { ...shops[0], date: daysAgo(185), amount: -cents(90) });
for (let at = 0; at < 240; at++) {
  const account = ["Joint Checking", "Visa Card", "Joint Checking", "Visa Card Business"][at % 4];
  const [date, amount] = [daysAgo(1 + Math.floor(at * 0.75)), -(450 + ((at * 1237) % 6000))];
  enter(account, { ...shops[(at * 7) % shops.length], date, amount });
}
Object.entries(UNCATEGORISED).forEach(([name, amount], at) =>
  enter("Joint Checking", { payee: payees[name], date: daysAgo(50 + at), amount: -cents(amount) }),
);
for (let months = -5; months <= 0; months++) {
  const salary = { payee: payees["Sample Employer"], category: income, amount: cents(2600) };
  enter("Joint Checking", { ...salary, date: monthsAhead(months, 1) });
}
for (const [account, list] of Object.entries(entries)) {
  const numbered = list.map((entry, at) => ({ ...entry, id: `${account}-${at}` }));
  await api.addTransactions(account, numbered);
}

await api.batchBudgetUpdates(async () => {
  for (let months = -6; months <= 0; months++) {
    for (const category of new Set(shops.map((shop) => shop.category))) {
      const amount = 45 * shops.filter((shop) => shop.category === category).length;
      await api.setBudgetAmount(monthsAhead(months, 1).slice(0, 7), category, cents(amount));
    }
  }
});

// None falls due while this seed is in use, which is until the month ends.
for (const [name, [payee, amount]] of Object.entries(SCHEDULES)) {
  const date = { start: monthsAhead(1, 15), frequency: "monthly", interval: 1, endMode: "never" };
  const values = { payee: payees[payee], account: "joint-checking", amount: -cents(amount), date };
  const conditions = Object.entries(values).map(([field, value]) => ({ op: "is", field, value }));
  await send("schedule/create", { schedule: { id: idOf(name), name }, conditions });
}

// Or merely opening the settings would store it.
await send("preferences/save", { id: "defaultCurrencyCode", value: "" });

// The work above never yields, so it has not noticed that the server closed the idle connection.
await setTimeout(500);
await api.sync();
// Uploads the budget whole, or each new browser would have thousands of changes to apply.
const { error } = await send("sync-reset");
if (error) throw new Error(error.reason);
await api.shutdown();
