// Unleash as both the seed and the site run it.
import bcrypt from "bcryptjs";
import express from "express";
import { start } from "unleash-server";

const OFTEN = 1_000_000;
const FONTS = [
  ...[400, 500, 600, 700, 800].map((weight) => `/fonts/@fontsource/sen/${weight}.css`),
  "/fonts/material-symbols/outlined.css",
].map((sheet) => `<link rel="stylesheet" href="${sheet}" />`);

// Fonts come from this server, and people have initials in place of pictures.
function keepOnTheSite(app) {
  for (const name of ["@fontsource/sen", "material-symbols"]) {
    app.use(`/fonts/${name}`, express.static(`node_modules/${name}`));
  }
  app.set("json replacer", (_, value) =>
    typeof value === "string" && value.startsWith("https://gravatar.com/") ? "" : value,
  );
  app.use((_, response, next) => {
    const send = response.send.bind(response);
    response.set(
      "Content-Security-Policy",
      "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
    );
    response.send = (body) =>
      send(
        typeof body === "string" && body.startsWith("<!DOCTYPE")
          ? body.replace(/<link[^>]*https:[^>]*>/g, "").replace("</title>", `$&${FONTS.join("")}`)
          : body,
      );
    next();
  });
}

export async function startUnleash(password, { migrate }) {
  let database;
  const unleash = await start({
    db: { disableMigration: !migrate },
    server: { host: "127.0.0.1", port: 0, serverMetrics: false, disableCompression: true },
    // Its jobs would change records behind a task's back, and call integrations.
    disableScheduler: true,
    rateLimiting: {
      authenticationMaxPerMinute: OFTEN,
      createUserMaxPerMinute: OFTEN,
      passwordResetMaxPerMinute: OFTEN,
      searchFeaturesMaxPerMinute: OFTEN,
      simpleLoginMaxPerMinute: OFTEN,
    },
    preHook(app, _config, _services, db) {
      database = db;
      const ready = db("users")
        .where({ username: "admin" })
        .update({ password_hash: bcrypt.hashSync(password, 4) })
        .then();
      app.use((_request, _response, next) => ready.then(() => next(), next));
      keepOnTheSite(app);
    },
  });
  return { ...unleash, database };
}
