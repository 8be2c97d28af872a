// node serve.cjs PACKAGE WIKI: TiddlyWiki's own server, with two more addresses for the launcher.
const [home, folder] = process.argv.slice(2);
const $tw = require(`${home}/boot/boot.js`).TiddlyWiki();

// The page holds back a save that closely follows another.
const QUIET_MS = 800;

const stored = () =>
  $tw.wiki
    .filterTiddlers("[is[tiddler]] -[has[plugin-type]] -[prefix[$:/temp/]] -[prefix[$:/status/]]")
    .map((title) => $tw.wiki.getTiddler(title))
    .filter(({ fields }) => fields.type !== "application/javascript");

$tw.hooks.addHook("th-server-command-post-start", (wikiServer, server) => {
  const seeded = new Map(stored().map((each) => [each.fields.title, each]));
  // A page that was open before a reset may still be about to save.
  let pageIsStale = false;
  let lastWrite = 0;

  function list(response) {
    if (Date.now() - lastWrite < QUIET_MS) setTimeout(list, 50, response);
    else response.end(JSON.stringify(stored().map((each) => each.getFieldStrings())));
  }

  function reset() {
    pageIsStale = true;
    for (const { fields } of stored()) {
      if (!seeded.has(fields.title)) $tw.wiki.deleteTiddler(fields.title);
    }
    for (const [title, tiddler] of seeded) {
      if ($tw.wiki.getTiddler(title) !== tiddler) $tw.wiki.addTiddler(tiddler);
    }
  }

  server.removeAllListeners("request").on("request", (request, response) => {
    const asked = `${request.method} ${request.url.split("?")[0]}`;
    const writes = ["PUT", "DELETE"].includes(request.method);
    if (writes && !asked.endsWith("StoryList")) lastWrite = Date.now();
    if (asked === "GET /") pageIsStale = false;
    if (asked === "GET /launcher/tiddlers") {
      list(response);
    } else if (asked === "POST /launcher/reset") {
      reset();
      response.end("{}");
    } else if (pageIsStale && writes) {
      response.writeHead(409).end();
    } else {
      wikiServer.requestHandler(request, response);
    }
  });
});

$tw.boot.argv = [folder, "--listen"];
$tw.boot.boot();
