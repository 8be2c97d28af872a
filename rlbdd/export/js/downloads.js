// The text of a downloaded file, and the checks of it.

async function* officeParts(bytes) {
  const view = new DataView(bytes.buffer);
  const [short, long] = [(at) => view.getUint16(at, true), (at) => view.getUint32(at, true)];
  let end = bytes.length - 22;
  while (long(end) !== 0x06054b50) end--; // the archive's directory is listed at its end
  for (let at = long(end + 16); long(at) === 0x02014b50; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const [name, header] = [new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + short(at + 28))), long(at + 42)];
    if (!fullMatch(rules.downloads.OFFICE_PARTS, name) || long(at + 24) > 5 * rules.downloads.MOST_DOWNLOADED) continue;
    const start = header + 30 + short(header + 26) + short(header + 28);
    const stored = new Blob([bytes.subarray(start, start + long(at + 20))]).stream();
    yield new Response(short(at + 10) ? stored.pipeThrough(new DecompressionStream("deflate-raw")) : stored).text();
  }
}

async function officeText(bytes) {
  const parts = [];
  for await (const part of officeParts(bytes)) parts.push(part);
  const entities = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
  const markup = replaceAll(rules.downloads.OFFICE_UNSHOWN, parts.join("\n"))
    .replace(/<text:s\b[^<>]*>/g, " ")
    .replace(/(<c [^<>]*t="s"[^<>]*>)<v>\d+<\/v>/g, "$1"); // only the number of a shared text
  return parts.length ? replaceAll(rules.downloads.OFFICE_BREAKS, markup, "\n").replace(/<[^<>]*>/g, "")
    .replace(/&(?:#(\w+)|(\w+));/g, (entity, code, name) => (code ? String.fromCodePoint(Number(`0${code}`)) : (entities[name] ?? entity))) : null;
}

// Null if it is not text.
async function textOfFile(base64) {
  const binary = atob(base64);
  const bytes = Uint8Array.from(binary, (each) => each.charCodeAt(0));
  if (binary.startsWith("PK\x03\x04")) return officeText(bytes).catch(() => null);
  const marked = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[binary.slice(0, 2)];
  if (binary.startsWith("%PDF") || (!marked && binary.includes("\0"))) return null;
  const text = new TextDecoder(marked).decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

// As on a page. In a table, "12,30" may be two cells and not one figure.
function fileContains({ name, text }, wanted) {
  if (stands(text, wanted) || !/\.[ct]sv$/i.test(name)) return stands(text, wanted);
  const lines = text.split("\n", rules.downloads.LINES_SAMPLED);
  const mark = leastBy([..."\t;,"], (each) => -count(lines, (line) => line.includes(each)));
  const cells = new RegExp(`(?<=^|${mark})"((?:[^"]|"")*)"|${mark}`, "gm");
  return stands(text.replace(cells, (_, cell) => cell?.replaceAll('""', '"') ?? " | "), wanted.replaceAll(mark, " | "));
}

// "The download" is the last one, or the one that a check has named since.
class Downloads {
  files = [];

  add(file) {
    this.files.push((this.meant = file));
  }

  faultOfName(glob) {
    const like = new RegExp(`^${glob.split("*").map(literal).join(".*")}$`, "i");
    const file = this.files.findLast((each) => like.test(each.name));
    if (!file) return `expected the download ${quoted(glob)}, but got ${quoted(...this.files.map((each) => each.name)) || "none"}`;
    this.meant = file;
    return file.failure ? `the download ${quoted(file.name)} broke off (${file.failure})` : "";
  }

  async faultOfContent(wanted) {
    if (!this.meant) return `expected ${quoted(wanted)}, but nothing has been downloaded`;
    const [{ name, base64 }, expected] = [this.meant, `expected ${quoted(wanted)} in ${quoted(this.meant.name)}`];
    const text = base64 ? await textOfFile(base64) : null;
    if (text === null) return `${expected}, which cannot be read as text`;
    return fileContains({ name, text }, wanted) ? "" : `${expected}, which begins ${quoted(text)}`;
  }
}
