// Actual's own sync server, adapted to a throwaway copy. The listening socket is the standard input.
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { MemoryStore } from "express-rate-limit";

const { listen } = http.Server.prototype;
http.Server.prototype.listen = function (_port, _host, ready) {
  const [actual] = this.listeners("request");
  this.removeAllListeners("request").on("request", (request, response) => {
    // Tells `count` that a browser has the budget open, and may hold changes.
    if (request.url === "/sync/sync") fs.writeFileSync("opened", "");
    // These names hold a hash of the contents.
    if (/^\/(static|kcab)\//.test(request.url)) response.setHeader("Cache-Control", "max-age=86400");
    // The service worker would store the whole client again for every clean browser session.
    if (request.url === "/sw.js") response.setHeader("Content-Type", "text/javascript").end();
    else actual(request, response);
  });
  return listen.call(this, { fd: 0 }, ready);
};

// The client looks for updates and themes on GitHub; the server may call banks.
const { setHeader } = http.ServerResponse.prototype;
http.ServerResponse.prototype.setHeader = function (name, value) {
  const policy = name.toLowerCase() === "content-security-policy";
  const local = policy ? value.replace(/connect-src[^;]*/, "connect-src 'self'") : value;
  return setHeader.call(this, name, local);
};
net.Socket.prototype.connect = function () {
  process.nextTick(() => this.destroy(new Error("This copy of Actual calls no other server.")));
  return this;
};

// A few clean browser sessions would use up the 500 requests allowed in a minute.
MemoryStore.prototype.increment = async () => ({ totalHits: 1, resetTime: new Date() });

await import("@actual-app/sync-server/build/app.js");
