// Configures the installed package, which is the working directory, and exports its `require`.
const { createRequire } = require("node:module");
const { join } = require("node:path");

const { GHOST_ADMIN, GHOST_DATA, GHOST_URL } = process.env;
const unlimited = { freeRetries: 1e6 };
const settings = {
  url: GHOST_URL,
  paths__contentPath: GHOST_DATA,
  database: { client: "better-sqlite3", connection: { filename: join(GHOST_DATA, "ghost.db") } },
  logging: { level: "error", transports: ["stdout"] },
  mail: { transport: "stub" },
  privacy: { useTinfoil: true },
  security: { staffDeviceVerification: false },
  spam: { user_login: unlimited, global_block: unlimited },
  explore: { update_url: "", testimonials_url: "" },
  backgroundJobs: { emailAnalytics: false },
  optimization: { themes: { skipBootChecks: true } },
  compress: false,
};
// The public pages would load these from a CDN.
for (const name of [
  "portal",
  "sodoSearch",
  "announcementBar",
  "comments",
  "adminToolbar",
  "signupForm",
]) {
  settings[name] = { url: false };
}
(function spread(prefix, values) {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "object" && !Array.isArray(value)) spread(`${prefix}${name}__`, value);
    else process.env[prefix + name] = typeof value === "string" ? value : JSON.stringify(value);
  }
})("", settings);

const ghost = createRequire(join(process.cwd(), "index.js"));
ghost("./core/server/overrides");
ghost("./core/shared/config").set("paths:adminAssets", GHOST_ADMIN);
ghost("./core/server/services/update-check").scheduleRecurringJobs = () => {};
module.exports = ghost;
