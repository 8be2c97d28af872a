// Serves a copy of the database named first, and the launcher's two requests.
const fs = require("node:fs");
const path = require("node:path");
const { cache, configuration, hash, jobs, untilQuiet } = require("./shop.cjs");
const vendure = require("@vendure/core");
const express = require("express");

const PATIENCE_SECONDS = 15;
const plugin = path.dirname(require.resolve("@vendure/admin-ui-plugin"));
const pages = path.join(plugin, "admin-ui", "browser");
const router = express.Router();

// The plugin's own server would limit the rate of requests, and write into the shared package.
router.use("/admin", (_request, response, next) => {
  response.set("Content-Security-Policy", "connect-src 'self'; img-src 'self' data: blob:");
  next();
});
router.get("/admin/vendure-ui-config.json", (_request, response) => {
  const stock = require(path.join(pages, "vendure-ui-config.json"));
  // With no picture named, the sign-in page fetches one from Vendure's makers.
  response.json({ ...stock, apiHost: "auto", apiPort: "auto", loginImageUrl: "favicon.ico" });
});
router.use("/admin", express.static(pages, { index: false, maxAge: "1d" }), (_request, response) =>
  response.sendFile("index.html", { root: pages }),
);
router.get("/", (_request, response) => response.redirect("/admin/"));

let answering = 0;
router.use("/admin-api", (_request, response, next) => {
  answering += 1;
  response.on("close", () => (answering -= 1));
  next();
});

async function main() {
  const app = await vendure.bootstrap(
    configuration(fs.readFileSync(process.argv[2]), [
      { route: "/", handler: router, beforeListen: true },
    ]),
    { onBeforeAppListen: prepare },
  );
  await app.get(vendure.JobQueueService).start();
}

function prepare(app) {
  const { driver } = app.get(vendure.TransactionalConnection).rawConnection;
  const exported = () => {
    const bytes = Buffer.from(driver.export());
    driver.databaseConnection.exec("PRAGMA foreign_keys = ON"); // exporting reopens it
    return bytes;
  };
  driver.databaseConnection.run(
    "UPDATE authentication_method SET passwordHash = ? WHERE userId = 1",
    [hash(process.env.RLBDD_PASSWORD)],
  );
  const atTheStart = exported();

  router.post(`/${process.env.SHOP_SECRET}/export`, async (_request, response) => {
    await untilQuiet(driver, () => answering, PATIENCE_SECONDS);
    response.send(exported());
  });
  router.post(`/${process.env.SHOP_SECRET}/reset`, async (_request, response) => {
    await untilQuiet(driver, () => answering, PATIENCE_SECONDS);
    const old = driver.databaseConnection;
    await driver.load(new Uint8Array(atTheStart));
    old.close();
    driver.queryRunner = undefined; // it may have been in a transaction
    jobs.jobs.clear();
    cache.cache.clear();
    cache.cacheTags.clear();
    const context = vendure.RequestContext.empty();
    await app.get(vendure.ChannelService).allChannels.refresh(context);
    await app.get(vendure.ZoneService).zones.refresh(context);
    await app.get(vendure.TaxRateService).activeTaxRates.refresh(context);
    response.end();
  });
}

main();
