// Reports the answer to each write, which may tell of an error though its status is 200. Playwright
// cannot give an answer once its page has gone, so it is read here, before the page gets it.

function isWorthReading(method, status, header) {
  const length = Number(header("content-length"));
  const isShortEnough = /[/+]json(-rpc)?\s*(;|$)/i.test(header("content-type")) ? length <= 1_000_000 : length > 0 && length <= 4096;
  return !/^(GET|HEAD|OPTIONS)$/i.test(method) && [200, 202].includes(status) && isShortEnough;
}

const report = (url, sent, text) => window.reportAnswer?.(url, typeof sent === "string" ? sent : "", text);
const readWhole = Response.prototype.arrayBuffer;

wrap(window, "fetch", (original, self, [input, options, ...rest]) =>
  original.call(self, input, options, ...rest).then(async (answer) => {
    if (isWorthReading(options?.method ?? input?.method ?? "GET", answer.status, (name) => answer.headers.get(name))) {
      await readWhole.call(answer.clone()).then((bytes) => void report(answer.url, options?.body, new TextDecoder().decode(bytes)), () => {});
    }
    return answer;
  }));

wrap(XMLHttpRequest.prototype, "send", (original, request, given) => {
  request.addEventListener("readystatechange", () => {
    const { readyState, status, response, responseURL, responseType } = request;
    if (readyState !== 4 || !isWorthReading(addresses.get(request)?.[0] ?? "GET", status, (name) => request.getResponseHeader(name))) return;
    report(responseURL, given[0], responseType === "json" ? JSON.stringify(response) : String(response));
  }, true);
  return original.apply(request, given);
});
