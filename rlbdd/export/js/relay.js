// Lets Python drive the player, which runs in a blank page of its own. Each message to `relay` starts a
// call or answers a request, and gets back the player's next request, or its result.

let player, tell, asked;
const driver = new Proxy({}, {
  get: (_, method) => (...given) => new Promise((resolve, reject) => {
    asked = { resolve, reject };
    tell({ method, given });
  }),
});

globalThis.relay = (message) => new Promise((resolve) => {
  const { settings, call, answer, error } = JSON.parse(message);
  tell = (reply) => resolve(JSON.stringify(reply));
  if (settings) player = new Player(driver, settings);
  if (call) Promise.resolve(player[call[0]](...call.slice(1))).then((result) => tell({ result }), (bug) => tell({ result: bug.stack }));
  else if (error) asked.reject(new Error(error));
  else asked.resolve(answer);
});
