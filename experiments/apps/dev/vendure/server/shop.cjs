// The configuration that seeding and serving share.
const { createHash } = require("node:crypto");
const net = require("node:net");
const { setTimeout: pause } = require("node:timers/promises");

net.Socket.prototype.connect = function () {
  process.nextTick(() => this.destroy(new Error("This copy of Vendure calls no other server.")));
  return this;
};

const { AdminUiPlugin } = require("@vendure/admin-ui-plugin");
const vendure = require("@vendure/core");

const hash = (password) => createHash("sha256").update(password).digest("hex");
const jobs = vendure.defaultConfig.jobQueueOptions.jobQueueStrategy;
const cache = vendure.defaultConfig.systemOptions.cacheStrategy;

/** With no `database`, an empty one is made. */
function configuration(database, middleware = []) {
  return {
    logger: new vendure.DefaultLogger({ level: vendure.LogLevel.Error }),
    defaultChannelToken: "fernhill",
    apiOptions: { hostname: "127.0.0.1", port: 0, middleware },
    authOptions: {
      tokenMethod: "bearer",
      superadminCredentials: { identifier: "manager", password: process.env.RLBDD_PASSWORD },
      passwordHashingStrategy: {
        hash: async (password) => hash(password),
        check: async (password, stored) => hash(password) === stored,
      },
    },
    dbConnectionOptions: { type: "sqljs", database, synchronize: !database },
    jobQueueOptions: { jobQueueStrategy: jobs },
    paymentOptions: { paymentMethodHandlers: [vendure.dummyPaymentHandler] },
    systemOptions: { cacheStrategy: cache },
    // Without `init`, the first only adds the dashboard's figures to the API.
    plugins: [AdminUiPlugin, vendure.DefaultSearchPlugin.init({ indexStockStatus: true })],
  };
}

/** Waits out requests, transactions and jobs, and the short delays before jobs that follow. */
async function untilQuiet(driver, isAnswering = () => false, seconds = Infinity) {
  const deadline = Date.now() + seconds * 1000;
  const isBusy = () =>
    isAnswering() ||
    driver.queryRunner?.isTransactionActive ||
    [...jobs.jobs.values()].some((job) => !job.isSettled);
  for (let calm = 0; calm < 4 && Date.now() < deadline; calm = isBusy() ? 0 : calm + 1) {
    await pause(25);
  }
}

module.exports = { cache, configuration, hash, jobs, untilQuiet };
