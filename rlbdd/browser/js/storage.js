// An origin's storage, to and from the form that it has in Playwright's `storageState`.
// A value that JSON cannot hold is tagged as Playwright does it; `map`, `set`, `blob` and `cryptoKey` are ours.
(() => {
  const ARRAYS = {
    i8: Int8Array, ui8: Uint8Array, ui8c: Uint8ClampedArray, i16: Int16Array, ui16: Uint16Array, i32: Int32Array,
    ui32: Uint32Array, f32: Float32Array, f64: Float64Array, bi64: BigInt64Array, bui64: BigUint64Array, view: DataView,
  };
  const ODD = { undefined, null: null, NaN, Infinity, "-Infinity": -Infinity, "-0": -0 };
  const KINDS = ["localStorage", "sessionStorage"];
  let lostKeys = 0;

  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
      request.onblocked = () => reject(new Error("a page still uses its database"));
    });
  const toBase64 = (buffer, start, length) =>
    btoa(Array.from(new Uint8Array(buffer, start, length), (each) => String.fromCharCode(each)).join(""));
  const toBuffer = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0)).buffer;

  async function inTurn(items, change) {
    const changed = [];
    for (const item of items) changed.push(await change(item));
    return changed;
  }

  function isJson(value, seen = new Set()) {
    if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
    if (value === null || typeof value !== "object") return /string|boolean|object/.test(typeof value);
    if (seen.has(value) || !(Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)) return false;
    seen.add(value);
    return (Array.isArray(value) ? [...value] : Object.values(value)).every((each) => isJson(each, seen));
  }

  async function encode(value, ids = new Map()) {
    const odd = Object.keys(ODD).find((name) => Object.is(ODD[name], value));
    if (odd) return { v: odd };
    if (typeof value === "bigint") return { bi: String(value) };
    if (typeof value !== "object") return value;
    if (value instanceof Date) return { d: value.toJSON() ?? "" };
    if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
    if (value instanceof Error) return { e: { n: value.name, m: value.message, s: value.stack } };
    if (value instanceof ArrayBuffer) return { ab: { b: toBase64(value) } };
    const k = Object.keys(ARRAYS).find((name) => value instanceof ARRAYS[name]);
    if (k) return { ta: { b: toBase64(value.buffer, value.byteOffset, value.byteLength), k } };
    if (value instanceof Blob) {
      const { type, name, lastModified } = value;
      return { blob: { b: toBase64(await value.arrayBuffer()), type, name, lastModified } };
    }
    if (window.CryptoKey && value instanceof CryptoKey) {
      if (!value.extractable) return lostKeys++, { v: "undefined" };
      return { cryptoKey: await encode([await crypto.subtle.exportKey("jwk", value), value.algorithm, true, value.usages]) };
    }
    if (ids.has(value)) return { ref: ids.get(value) };
    const id = ids.set(value, ids.size + 1).size;
    const tag = Array.isArray(value) ? "a" : value instanceof Map ? "map" : value instanceof Set ? "set" : "";
    if (tag) return { [tag]: await inTurn(value, (each) => encode(each, ids)), id };
    return { o: await inTurn(Object.entries(value), async ([k, each]) => ({ k, v: await encode(each, ids) })), id };
  }

  async function decode(value, made = new Map()) {
    if (value === null || typeof value !== "object") return value;
    if ("v" in value) return ODD[value.v];
    if ("ref" in value) return made.get(value.ref);
    if ("d" in value) return new Date(value.d);
    if (value.bi) return BigInt(value.bi);
    if (value.r) return new RegExp(value.r.p, value.r.f);
    if (value.e) return Object.assign(new Error(value.e.m), { name: value.e.n, stack: value.e.s });
    if (value.ab) return toBuffer(value.ab.b);
    if (value.ta) return new ARRAYS[value.ta.k](toBuffer(value.ta.b));
    if (value.cryptoKey) return crypto.subtle.importKey("jwk", ...(await decode(value.cryptoKey)));
    if (value.blob) {
      const { b, name, ...options } = value.blob;
      return name === undefined ? new Blob([toBuffer(b)], options) : new File([toBuffer(b)], name, options);
    }
    const whole = value.a ? [] : value.map ? new Map() : value.set ? new Set() : {};
    made.set(value.id, whole);
    for (const each of value.a ?? []) whole.push(await decode(each, made));
    for (const each of value.set ?? []) whole.add(await decode(each, made));
    for (const each of value.map ?? []) whole.set(...(await decode(each, made)));
    for (const { k, v } of value.o ?? []) if (k !== "__proto__") whole[k] = await decode(v, made);
    return whole;
  }

  const stated = async (name, value) => (isJson(value) && value !== null ? { [name]: value } : { [`${name}Encoded`]: await encode(value) });
  const meant = (record, name) => (`${name}Encoded` in record ? decode(record[`${name}Encoded`]) : record[name]);
  const pathOf = ({ keyPath }) => (keyPath === null ? {} : typeof keyPath === "string" ? { keyPath } : { keyPathArray: [...keyPath] });
  const pathIn = ({ keyPath, keyPathArray }) => keyPathArray ?? keyPath ?? null;

  async function readStore(database, name) {
    const store = database.transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((each) => store.index(each))
      .map((index) => ({ name: index.name, ...pathOf(index), multiEntry: index.multiEntry, unique: index.unique }));
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    const records = await inTurn(keys.keys(), async (at) => ({
      ...(store.keyPath === null && (await stated("key", keys[at]))),
      ...(await stated("value", values[at])),
    }));
    return { name, autoIncrement: store.autoIncrement, ...pathOf(store), indexes, records };
  }

  async function readDatabase({ name }) {
    const database = await answer(indexedDB.open(name));
    const stores = await inTurn(database.objectStoreNames, (each) => readStore(database, each)).finally(() => database.close());
    return { name, version: database.version, stores };
  }

  async function writeDatabase({ name, version, stores }) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const each of [...opening.result.objectStoreNames]) opening.result.deleteObjectStore(each);
      for (const each of stores) {
        const store = opening.result.createObjectStore(each.name, { keyPath: pathIn(each), autoIncrement: each.autoIncrement });
        for (const index of each.indexes) store.createIndex(index.name, pathIn(index), index);
      }
    };
    const database = await answer(opening);
    await inTurn(stores, async (each) => {
      // All at once, since a transaction ends as soon as it has to wait for anything else.
      const records = await inTurn(each.records, async (record) => [await meant(record, "value"), await meant(record, "key")]);
      const transaction = database.transaction(each.name, "readwrite");
      const store = transaction.objectStore(each.name);
      store.clear();
      for (const [value, key] of records) store.put(value, store.keyPath === null ? key : undefined);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
    }).finally(() => database.close());
  }

  async function read(withDatabases) {
    const items = KINDS.map((kind) => [kind, Object.entries(window[kind]).map(([name, value]) => ({ name, value }))]);
    const databases = await inTurn(withDatabases ? await indexedDB.databases() : [], readDatabase);
    return { origin: location.origin, ...Object.fromEntries(items), indexedDB: databases, lostKeys };
  }

  async function write(storage) {
    for (const kind of KINDS) for (const { name, value } of storage[kind]) window[kind].setItem(name, value);
    await inTurn(storage.indexedDB, writeDatabase);
    return {};
  }

  return (name, given) => ({ read, write })[name](JSON.parse(given)).catch((error) => ({ error: error.name })).then(JSON.stringify);
})()
