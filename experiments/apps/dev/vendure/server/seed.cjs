// Writes the database of a small outdoor shop to the file named first.
const fs = require("node:fs");
const { configuration, untilQuiet } = require("./shop.cjs");
const vendure = require("@vendure/core");

const ZONES = {
  "British Isles": { GB: "United Kingdom", IE: "Ireland" },
  Nordics: { DK: "Denmark", FI: "Finland", NO: "Norway", SE: "Sweden" },
  "Rest of Europe": { FR: "France", DE: "Germany", IS: "Iceland", IT: "Italy", ES: "Spain" },
};
const FACETS = {
  Brand: ["Northmoor", "Northmoor Kids", "Tarn & Fell", "Oakhollow"],
  Activity: ["Camping", "Hiking", "Paddling"],
};
const PRODUCTS = [
  "Enamel Mug",
  "Enamel Mug Set",
  "Brass Compass",
  "Storm Lantern",
  "Brass Compass Case",
  "Wool Blanket",
  "Wool Blanket Strap",
  ...["Alpine", "Coastal", "Forest", "Moorland", "River"].flatMap((range) =>
    ["Daypack", "Flask", "Hammock", "Kettle", "Tarp"].map((thing) => `${range} ${thing}`),
  ),
];
const CUSTOMERS = [
  "Marta Kowalski",
  "Marta Kowalska",
  "Ivan Brandt",
  "Ivana Brandt",
  "Hugo Lambert",
  "Hugo Lamberti",
  "Petra Novak",
  "Petra Novakova",
  ...["Adeyemi", "Chen", "Dalton", "Ferreira", "Holm"].flatMap((last) =>
    ["Amir", "Beth", "Colin", "Dina", "Emil"].map((first) => `${first} ${last}`),
  ),
];
const GROUPS = {
  Wholesale: ["Ivan Brandt", "Ivana Brandt", "Beth Chen", "Emil Holm"],
  "Wholesale Prospects": ["Hugo Lamberti", "Dina Dalton"],
  "Club Members": ["Ivan Brandt", "Marta Kowalski", "Amir Ferreira"],
};
const PROMOTIONS = {
  "Spring Sale": 15,
  "Spring Sale Preview": 5,
  "Welcome Offer": 10,
  "Club Night": 20,
};
// Who placed some of the orders, by the order's number.
const BUYERS = { 3: "Hugo Lambert", 11: "Hugo Lambert", 16: "Hugo Lambert", 19: "Hugo Lamberti" };
const ORDERS = 24;

const slug = (name) => name.toLowerCase().replace(/\W+/g, "-");
const english = (texts) => [{ languageCode: "en", ...texts }];
const operation = (code, values) => ({
  code,
  arguments: Object.entries(values).map(([name, value]) => ({ name, value: String(value) })),
});
const address = (fullName, n) => ({
  fullName,
  streetLine1: `${n + 1} Sample Street`,
  city: "Sampleton",
  postalCode: "SA1 1AA",
  countryCode: "GB",
});

function checked(result) {
  if (result.errorCode) throw new Error(JSON.stringify(result));
  return result;
}

async function seedBasics(app) {
  await app.get(vendure.Populator).populateInitialData({
    defaultLanguage: "en",
    defaultZone: "British Isles",
    countries: Object.entries(ZONES).flatMap(([zone, countries]) =>
      Object.entries(countries).map(([code, name]) => ({ code, name, zone })),
    ),
    taxRates: [{ name: "Standard", percentage: 20 }],
    shippingMethods: [
      { name: "Parcel Post", price: 450 },
      { name: "Courier", price: 1200 },
    ],
    paymentMethods: [
      {
        name: "Bank Transfer",
        handler: operation("dummy-payment-handler", { automaticSettle: false }),
      },
    ],
    collections: [],
  });
}

async function seedCatalogue(app, context) {
  for (const name of ["Books", "Books (digital)"]) {
    await app.get(vendure.TaxCategoryService).create(context, { name });
  }
  const labels = {};
  for (const [name, values] of Object.entries(FACETS)) {
    const facet = await app
      .get(vendure.FacetService)
      .create(context, { code: slug(name), isPrivate: false, translations: english({ name }) });
    for (const name of values) {
      const input = { code: slug(name), translations: english({ name }) };
      labels[name] = (await app.get(vendure.FacetValueService).create(context, facet, input)).id;
    }
  }
  for (const [n, name] of PRODUCTS.entries()) {
    const product = await app.get(vendure.ProductService).create(context, {
      translations: english({ name, slug: slug(name), description: "" }),
      facetValueIds: [labels[FACETS.Activity[n % 3]]],
    });
    await app.get(vendure.ProductVariantService).create(context, [
      {
        productId: product.id,
        sku: `FH-0${101 + n}`,
        price: 1200 + n * 150,
        stockOnHand: 40 + n,
        taxCategoryId: 1,
        translations: english({ name }),
      },
    ]);
  }
  for (const name of FACETS.Activity) {
    const values = {
      facetValueIds: `["${labels[name]}"]`,
      containsAny: false,
      combineWithAnd: true,
    };
    await app.get(vendure.CollectionService).create(context, {
      translations: english({ name, slug: slug(name), description: "" }),
      filters: [operation("facet-value-filter", values)],
    });
  }
  for (const [name, discount] of Object.entries(PROMOTIONS)) {
    checked(
      await app.get(vendure.PromotionService).createPromotion(context, {
        enabled: true,
        couponCode: slug(name).toUpperCase(),
        translations: english({ name }),
        conditions: [],
        actions: [operation("order_percentage_discount", { discount })],
      }),
    );
  }
}

async function seedCustomers(app, context) {
  const service = app.get(vendure.CustomerService),
    customers = {};
  for (const [n, name] of CUSTOMERS.entries()) {
    const [firstName, lastName] = name.split(" ");
    const emailAddress = `${firstName}.${lastName}@example.com`.toLowerCase();
    const input = { firstName, lastName, emailAddress, phoneNumber: `555-0${100 + n}` };
    customers[name] = checked(await service.create(context, input));
    await service.createAddress(context, customers[name].id, address(name, n));
  }
  for (const [name, members] of Object.entries(GROUPS)) {
    const customerIds = members.map((each) => customers[each].id);
    await app.get(vendure.CustomerGroupService).create(context, { name, customerIds });
  }
  return customers;
}

async function seedOrder(app, context, customers, n) {
  const service = app.get(vendure.OrderService),
    name = BUYERS[n] ?? CUSTOMERS[7 + n];
  const { id } = await service.create(context, customers[name].user.id);
  checked(await service.addItemToOrder(context, id, 8 + n, 1 + (n % 3)));
  await service.setShippingAddress(context, id, address(name, CUSTOMERS.indexOf(name)));
  checked(await service.setShippingMethod(context, id, [1 + (n % 2)]));
  checked(await service.transitionToState(context, id, "ArrangingPayment"));
  checked(await service.addPaymentToOrder(context, id, { method: "bank-transfer", metadata: {} }));
  const [payment] = await service.getOrderPayments(context, id);
  if (n % 4 !== 3) checked(await service.settlePayment(context, payment.id));
  const day = new Date(Date.UTC(2025, 4, n, 10));
  await app
    .get(vendure.TransactionalConnection)
    .getRepository(context, vendure.Order)
    .update(id, { code: `FH-${1000 + n}`, orderPlacedAt: day });
}

/** Lists are sorted by these times, which would otherwise tie in a way of their own each time. */
async function backdate(source) {
  const tables = await source.query(
    `SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%"createdAt"%'`,
  );
  const ofItsOrder = `(SELECT orderPlacedAt FROM "order" WHERE id = it.orderId)`;
  const byItsId = `datetime('2025-04-01 09:00', it.rowid || ' minutes')`;
  const times = {
    order: "orderPlacedAt",
    payment: ofItsOrder,
    history_entry: `coalesce(datetime(${ofItsOrder}, it.id || ' seconds'), ${byItsId})`,
  };
  for (const { name } of tables) {
    const time = times[name] ?? byItsId;
    await source.query(`UPDATE "${name}" AS it SET createdAt = ${time}, updatedAt = ${time}`);
  }
}

async function main() {
  const app = await vendure.bootstrap(configuration());
  const connection = app.get(vendure.TransactionalConnection),
    { driver } = connection.rawConnection;
  await seedBasics(app);
  // So that a thing has one price, the same in its form and in the lists.
  await app
    .get(vendure.ChannelService)
    .update(vendure.RequestContext.empty(), { id: 1, pricesIncludeTax: true });
  const user = await app.get(vendure.UserService).getUserById(vendure.RequestContext.empty(), 1);
  const context = await app.get(vendure.RequestContextService).create({ apiType: "admin", user });
  await seedCatalogue(app, context);
  const customers = await seedCustomers(app, context);
  for (let n = 1; n <= ORDERS; n++) {
    await connection.withTransaction(context, (inner) => seedOrder(app, inner, customers, n));
  }
  await app.get(vendure.JobQueueService).start();
  await untilQuiet(driver);
  await backdate(connection.rawConnection);
  fs.writeFileSync(process.argv[2], driver.export());
  process.exit();
}

main();
