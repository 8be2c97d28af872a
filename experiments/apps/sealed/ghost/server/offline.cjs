// For `node --require`, so that it holds in jobs' threads too: Ghost reaches only itself.
const dns = require("node:dns");
const { Socket } = require("node:net");

const own = new URL(process.env.GHOST_URL);
const refusal = () => Object.assign(new Error("This site calls no other host."), { code: "EPERM" });

const connect = Socket.prototype.connect;
Socket.prototype.connect = function (...given) {
  const { host, port } = [given[0]].flat()[0];
  if (host === own.hostname && String(port) === own.port) return connect.apply(this, given);
  this.connecting = true;
  setImmediate(() => this.destroy(refusal()));
  return this;
};

const asks = (owner) =>
  Object.getOwnPropertyNames(owner).filter((it) => /^(resolve|lookup)/.test(it));
for (const owner of [dns, dns.Resolver.prototype]) {
  for (const name of asks(owner)) owner[name] = (...given) => setImmediate(given.at(-1), refusal());
}
for (const owner of [dns.promises, dns.promises.Resolver.prototype]) {
  for (const name of asks(owner)) owner[name] = () => Promise.reject(refusal());
}
