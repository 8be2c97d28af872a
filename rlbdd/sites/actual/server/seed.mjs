// Uploads a budget with two accounts and a few transactions. usage: node seed.mjs URL FOLDER
import * as api from "@actual-app/api";

const CATEGORIES = { Everyday: ["Groceries", "Transport"], Bills: ["Rent", "Internet"] };
const SPENDING = [
  ["Corner Market", "Groceries", 54.2],
  ["City Transit", "Transport", 30],
  ["Fibre Company", null, 39.99],
];

const [serverURL, dataDir] = process.argv.slice(2);
await api.init({ serverURL, dataDir, password: process.env.RLBDD_PASSWORD });
await api.runImport("Household", async () => {
  const categories = {};
  for (const [group, names] of Object.entries(CATEGORIES)) {
    const group_id = await api.createCategoryGroup({ name: group });
    for (const name of names) categories[name] = await api.createCategory({ name, group_id });
  }
  const checking = await api.createAccount({ name: "Checking" }, 250000);
  await api.createAccount({ name: "Savings" }, 800000);
  const date = new Date().toLocaleDateString("sv"); // the local day, as YYYY-MM-DD
  await api.addTransactions(
    checking,
    SPENDING.map(([payee_name, category, amount]) => ({
      date,
      payee_name,
      category: categories[category],
      amount: -api.utils.amountToInteger(amount),
    })),
  );
});
await api.shutdown();
