// Fixed lists, as [stored value, label]. The stored values are Invoice Ninja's.

export const COUNTRIES = [
  ["32", "Argentina"], ["36", "Australia"], ["40", "Austria"], ["56", "Belgium"], ["76", "Brazil"],
  ["124", "Canada"], ["156", "China"], ["208", "Denmark"], ["246", "Finland"], ["250", "France"],
  ["276", "Germany"], ["356", "India"], ["372", "Ireland"], ["380", "Italy"], ["392", "Japan"],
  ["404", "Kenya"], ["484", "Mexico"], ["528", "Netherlands"], ["554", "New Zealand"],
  ["578", "Norway"], ["616", "Poland"], ["620", "Portugal"], ["710", "South Africa"],
  ["724", "Spain"], ["752", "Sweden"], ["756", "Switzerland"], ["784", "United Arab Emirates"],
  ["826", "United Kingdom"], ["840", "United States"],
];

export const CURRENCIES = [["1", "US Dollar (USD)"], ["2", "British Pound (GBP)"], ["3", "Euro (EUR)"]];
export const CURRENCY_SIGNS = { 1: "$", 2: "£", 3: "€" };
export const LANGUAGES = [["1", "English"]];

export const PAYMENT_TYPES = [
  ["4", "ACH"], ["7", "American Express"], ["1", "Bank Transfer"], ["2", "Cash"], ["15", "Check"],
  ["12", "Credit Card Other"], ["8", "Discover Card"], ["6", "MasterCard"], ["13", "PayPal"],
  ["5", "Visa Card"],
];

export const TAX_CATEGORIES = [
  ["1", "Physical Goods"], ["2", "Services"], ["3", "Digital Products"], ["4", "Shipping"],
  ["5", "Tax Exempt"], ["6", "Reduced Tax"],
];

export const CLASSIFICATIONS = [
  "Individual", "Business", "Company", "Partnership", "Trust", "Charity", "Government", "Other",
].map((label) => [label.toLowerCase(), label]);

export const STATUSES = {
  invoices: [["1", "Draft"], ["2", "Sent"], ["3", "Partial"], ["4", "Paid"]],
  quotes: [["1", "Draft"], ["2", "Sent"], ["3", "Approved"], ["4", "Converted"]],
  payments: [["4", "Completed"]],
};

export const labelOf = (choices, value) => choices.find(([key]) => key === value)?.[1] ?? "";
