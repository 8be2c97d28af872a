const { existsSync, rmSync } = require("node:fs");
const { Server } = require("node:http");
const { createRequire } = require("node:module");
const { join } = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const ghost = require("./ghost.cjs");

const WAS_RESET = join(process.env.GHOST_DATA, "was-reset");
// Previews of themes, and a search for photos, would still call other hosts.
const POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'";
const service = (name) => ghost(`./core/server/services/${name}`);

async function urlsAreReady() {
  while (!service("url").hasFinished()) await sleep(20);
}

// Ghost keeps all of these in memory.
async function readAgain() {
  await service("settings/settings-service").init();
  await service("tiers").repository.init();
  await service("themes").init();
  await service("themes").loadInactiveThemes();
  service("url").resetGenerators();
  await service("url").resources.fetchResources();
  await ghost("./core/bridge").reloadFrontend();
  await urlsAreReady();
}

async function start() {
  const bcrypt = createRequire(ghost.resolve("@tryghost/security"))("bcryptjs");
  const password = bcrypt.hashSync(process.env.RLBDD_PASSWORD, 4);
  const knex = ghost("./core/server/data/db/connection");
  await knex("users").where({ email: "admin@example.com" }).update({ password });
  await ghost("./core/boot")();
  await urlsAreReady();
}

function fail(error) {
  console.error(error);
  process.exit(1);
}

let ready = start().catch(fail);
const emit = Server.prototype.emit;
Server.prototype.emit = function (event, ...given) {
  if (event !== "request") return emit.call(this, event, ...given);
  if (existsSync(WAS_RESET)) {
    rmSync(WAS_RESET);
    ready = ready.then(readAgain).catch(fail);
  }
  given[1].setHeader("Content-Security-Policy", POLICY);
  ready.then(() => emit.call(this, event, ...given));
  return true;
};
