// Speaks the adapter protocol (docs/protocol.md) for calls written in JavaScript.
import { createRequire, syncBuiltinESMExports } from "node:module";

// The team's code is an ES module that runs in its own folder, and may use `require` as well.
const require = createRequire(`${process.cwd()}/`);
globalThis.require = require;
// Importing node:fs as a module would load its streams and promises too.
/** @type {typeof import("node:fs")} */
const { read, readSync, writeFileSync } = require("node:fs");

let casesUntilOptimized = process.execArgv.includes("--no-opt") ? 20_000 : Infinity;

// A worker thread or a forked process inherits Node's options, and fails on those that made Node
// evaluate the calls.
process.execArgv = [];
/** @type {{ Worker: typeof import("node:worker_threads").Worker }} */
const threads = require("node:worker_threads");
threads.Worker = class Worker extends threads.Worker {
  /** @param {ConstructorParameters<typeof threads.Worker>} parameters */
  constructor(...[file, options]) {
    super(file, { ...options, execArgv: options?.execArgv ?? [] });
  }
};
syncBuiltinESMExports();

const LONE_SURROGATE = /\p{Surrogate}/u;
const ASCII = /^[\0-\x7f]*$/;

const scratch = Buffer.allocUnsafe(1 << 16);

/**
 * A new Buffer for every short string would cost more than most calls do.
 * @param {string} value
 * @param {BufferEncoding} from
 * @param {BufferEncoding} to
 */
function recode(value, from, to) {
  if (3 * value.length > scratch.length) return Buffer.from(value, from).toString(to);
  return scratch.toString(to, 0, scratch.write(value, from));
}

/** @param {string[]} fields */
export function pairs(fields) {
  return Array.from({ length: fields.length >> 1 }, (_, i) => [fields[2 * i], fields[2 * i + 1]]);
}

/**
 * @param {any} value
 * @returns {value is PromiseLike<unknown>}
 */
const isThenable = (value) => typeof value?.then === "function";

/**
 * @param {unknown} url
 * @returns {unknown}
 */
export function urlText(url) {
  if (isThenable(url)) return Promise.resolve(url).then(urlText);
  return url instanceof URL ? url.href : url;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function field(value) {
  if (typeof value === "string") {
    if (!ASCII.test(value) && LONE_SURROGATE.test(value)) {
      return "u" + Buffer.from(value, "utf16le").swap16().toString("base64");
    }
    return "t" + recode(value, "utf8", "base64");
  }
  if (value instanceof Uint8Array) return "b" + Buffer.from(value).toString("base64");
  if (typeof value === "number" || typeof value === "boolean") return field(String(value));
  if (value === null || value === undefined) return "n";
  throw new TypeError();
}

/** @param {unknown} value */
const isField = (value) =>
  value === null || typeof value !== "object" || value instanceof Uint8Array;

/**
 * The fields of one name: an array repeats it, and a nested object makes `name[key]`.
 * @param {unknown} name
 * @param {unknown} value
 * @returns {string[]}
 */
function entry(name, value) {
  if (Array.isArray(value)) return value.flatMap((item) => entry(name, item));
  if (isField(value)) return [field(name), field(value)];
  return Object.entries(Object(value)).flatMap(([key, item]) => entry(`${name}[${key}]`, item));
}

/** @param {any} result */
function reply(result) {
  if (typeof result === "string" || result instanceof Uint8Array) return field(result);
  if (result === null || result === undefined) return field(result);
  // A URL has no keys of its own, and would pass for an empty map.
  if (result instanceof URL) return "W," + field("URL");
  try {
    if (typeof result !== "object") throw new TypeError();
    const entries = Symbol.iterator in result ? [...result] : Object.entries(result);
    if (entries.length > 0 && entries.every(isField)) return "L," + entries.map(field).join(",");
    const fields = ["P"];
    for (const pair of entries) {
      if (!Array.isArray(pair) || pair.length !== 2) throw new TypeError();
      for (const item of entry(pair[0], pair[1])) fields.push(item);
    }
    return fields.join(",");
  } catch {
    return "W," + field(typeof result);
  }
}

/**
 * Whether the code is broken, as by a typo that only a refusal reaches, and did not refuse.
 * @param {unknown} error
 */
function isFault(error) {
  const broken =
    /^(ReferenceError|TypeError: .* is not a (function|constructor)$|RangeError: Maximum call stack|Error.*: Cannot find (module|package) )/;
  return error instanceof Error && broken.test(String(error));
}

/**
 * In a sandbox the event loop goes on between calls, so that what one sends in the background does
 * not wait for the next.
 * @param {Buffer} chunk
 * @returns {number | Promise<number>}
 */
function receive(chunk) {
  if (!process.env.URLCONFORM_NOTES) return readSync(3, chunk);
  return new Promise((done) => read(3, chunk, 0, chunk.length, null, (_, length) => done(length)));
}

async function* requests() {
  const chunk = Buffer.allocUnsafe(1 << 16);
  let pending = "";
  for (let length; (length = await receive(chunk)) > 0;) {
    const lines = chunk.toString("latin1", 0, length).split("\n");
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {string} base64 */
const text = (base64) => recode(base64, "base64", "utf8");

/** @param {((fields: string[]) => unknown)[]} calls */
export async function serve(calls) {
  writeFileSync(4, `urlconform 1\t${process.versions.node}\n`);
  for await (const line of requests()) {
    const [index, , , ...cases] = line.split("\t");
    const call = calls[Number(index)];
    if ((casesUntilOptimized -= cases.length) < 0) {
      require("node:v8").setFlagsFromString("--opt");
      casesUntilOptimized = Infinity;
    }
    const answers = [];
    for (const fields of cases) {
      try {
        const result = call(fields.includes(",") ? fields.split(",").map(text) : [text(fields)]);
        answers.push(reply(isThenable(result) ? await result : result));
      } catch (error) {
        answers.push((isFault(error) ? "F," : "R,") + field(String(error)));
      }
    }
    writeFileSync(4, answers.join("\t") + "\n");
  }
  process.exit(0);
}
