// For `node --require`: the first server that asks for a port gets the launcher's socket instead.
const { Server } = require("node:net");

const listen = Server.prototype.listen;
Server.prototype.listen = function (...given) {
  Server.prototype.listen = listen;
  return listen.call(this, { fd: 0 }, ...given.filter((each) => typeof each === "function"));
};
