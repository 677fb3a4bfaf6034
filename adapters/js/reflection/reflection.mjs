// Lists and calls the methods of an API client; docs/protocol.md describes the exchange.
import { Session } from "node:inspector";
import { findSourceMap } from "node:module";
import { setImmediate, setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { maker } from "./arguments.mjs";
import { classOf, fromSource, fromTypes, noteField, typesFor } from "./declarations.mjs";

const SCRATCH = process.env.URLCONFORM_SCRATCH ?? "";

// A client may hold or inherit from these, but their methods take whole URLs.
const HTTP_LIBRARIES = ["node:", "axios", "got", "ky", "undici", "superagent", "eventemitter3"];

/** @type {any} */
let client;
/** @type {string | undefined} */
let clientType;
/** The packages that the client's classes come from. Only their code is listed. */
let home = new Set();

const inspector = new Session();
/** @type {Map<string, string>} */
const scripts = new Map();
/** @type {WeakMap<Function, {file: string, line: number}>} */
const locations = new WeakMap();
/** Until its code has loaded, a fetch holds no resource by which it could be noticed. */
const fetches = new Set();
if (SCRATCH) {
  const { fetch } = globalThis;
  globalThis.fetch = (...given) => {
    const response = fetch(...given).finally(() => fetches.delete(response));
    fetches.add(response);
    return response;
  };
  inspector.connect();
  inspector.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params.url));
}

/**
 * A session within the process answers at once.
 * @param {string} method
 * @param {object} [parameters]
 * @returns {any}
 */
function inspect(method, parameters) {
  let answer;
  inspector.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

/** @param {Function} method */
function locate(method) {
  let location = locations.get(method);
  if (location) return location;
  Object.assign(globalThis, { urlconformLocated: method });
  const { objectId } = inspect("Runtime.evaluate", { expression: "urlconformLocated" }).result;
  const { internalProperties = [] } = inspect("Runtime.getProperties", {
    objectId,
    ownProperties: true,
  });
  const found = internalProperties.find(
    (/** @type {any} */ it) => it.name === "[[FunctionLocation]]",
  );
  const { scriptId, lineNumber = -1, columnNumber = 0 } = found?.value.value ?? {};
  if (scriptId && !scripts.has(scriptId)) {
    inspect("Debugger.enable");
    inspect("Debugger.disable");
  }
  const url = scripts.get(scriptId) ?? "node:";
  const file = url.startsWith("file:") ? fileURLToPath(url) : url;
  // What runs of a TypeScript file has other lines than the file.
  const mapped =
    /\.[cm]?tsx?$/.test(file) && findSourceMap(file)?.findEntry(lineNumber, columnNumber);
  location = {
    file,
    line: (mapped && "originalLine" in mapped ? mapped.originalLine : lineNumber) + 1,
  };
  locations.set(method, location);
  return location;
}

/**
 * The scope or name of the package that defines a function; "" for the team's own.
 * @param {Function} method
 */
function packageOf(method) {
  const { file } = locate(method);
  return file.startsWith("node:") ? "node:" : (/.*\/node_modules\/([^/]+)/.exec(file)?.[1] ?? "");
}

/**
 * The public properties, inherited ones too, each with the object that has it.
 * @param {object} object
 */
function* properties(object) {
  const seen = new Set(["constructor"]);
  for (let at = object; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (!seen.has(name) && !name.startsWith("_")) yield { name, owner: at, ...property };
      seen.add(name);
    }
  }
}

/** @param {unknown} it */
const isOwnCode = (it) => typeof it === "function" && home.has(packageOf(it));

/**
 * The type's name if the object is part of the client, else nothing.
 * @param {any} object
 * @returns {string}
 */
function serviceType(object, depth = 0) {
  if (
    typeof object !== "object" ||
    !object ||
    Array.isArray(object) ||
    ArrayBuffer.isView(object) ||
    object instanceof Error
  )
    return "";
  const all = [...properties(object)];
  const leadsOn = (/** @type {PropertyDescriptor} */ it) =>
    isOwnCode(it.value ?? it.get) || (depth < 2 && serviceType(it.value, depth + 1));
  if (!all.some(leadsOn)) return "";
  // Many classes have no name, or share one.
  return `${object.constructor?.name} ${all.filter((it) => typeof it.value === "function" || it.get).map((it) => it.name)}`;
}

/** @type {Map<string, import("./arguments.mjs").Maker[] | undefined>} */
const signatures = new Map();

/**
 * A maker for each parameter; nothing for a method that is declared private.
 * @param {{name: string, owner: object, value?: any}} method
 */
function makersOf({ name, owner, value }) {
  const { file, line } = locate(value);
  const className = classOf(file, owner);
  const key = `${file}:${line} ${className}.${name} ${value.length}`;
  if (signatures.has(key)) return signatures.get(key);
  const declared = fromTypes(file, className, name) ?? fromSource(value, file, line);
  const unnamed = (/** @type {number} */ at) => ({
    name: `#${at + 1}`,
    type: "",
    optional: at > 0,
  });
  const makers =
    declared === "private"
      ? undefined
      : declared
          .flatMap((it, at) => (it.name.startsWith("...") ? [unnamed(at), unnamed(at + 1)] : [it]))
          .map((parameter) => maker(parameter, typesFor(file)));
  signatures.set(key, makers);
  return makers;
}

/** @param {object} service */
function members(service) {
  const listed = [];
  const file = typeof service.constructor === "function" ? locate(service.constructor).file : "";
  for (const property of properties(service)) {
    const { name, owner, value, get } = property;
    // Reading a getter runs its code, which is for the harness to decide.
    if (isOwnCode(get) || serviceType(value)) {
      if (fromTypes(file, classOf(file, owner), name) !== "private")
        listed.push(["field", name, name, "", ""]);
    } else if (isOwnCode(value) && !/^class\b/.test(String(value)) && makersOf(property)) {
      /** @type {string[]} */
      const slots = [];
      for (const make of makersOf(property) ?? []) {
        make((slot, optional) => void slots.push(optional ? `${slot}?` : slot));
      }
      listed.push(["method", name, name, locate(value).file, locate(value).line, ...slots]);
    }
  }
  return listed.map((fields) => fields.join("\t"));
}

/**
 * Makes a lazy result send its first request, and waits for one that is sent without a promise.
 * @param {() => any} call
 */
async function finish(call) {
  const busy = () => /** @type {any} */ (process).getActiveResourcesInfo().length;
  const before = busy();
  const result = call();
  if (typeof result?.then === "function") return await result;
  if (result?.[Symbol.asyncIterator]) return void (await result[Symbol.asyncIterator]().next());
  await setImmediate();
  await Promise.allSettled(fetches);
  for (let waited = 0; waited < 200 && busy() > before; waited++) await setTimeout(1);
  return result;
}

/** @param {string[]} words */
async function follow(words) {
  let reached = client;
  while (words.length > 0) {
    const [owner, name] = [reached, String(words.shift()).slice(1)];
    reached = owner[name];
    if (typeof reached === "object" && reached) noteField(reached, name);
    if (typeof reached !== "function") continue;
    let holder = owner;
    while (!Object.hasOwn(holder, name)) holder = Object.getPrototypeOf(holder);
    const makers = makersOf({ name, owner: holder, value: reached }) ?? [];
    const fill = () => (words[0]?.startsWith("=") ? words.shift()?.slice(1) : void words.shift());
    const given = makers.map((make) => make(fill));
    while (given.length > 0 && given.at(-1) === undefined) given.pop();
    reached = await finish(() => owner[name](...given));
  }
  return [reached];
}

/**
 * @param {string[]} items
 * @param {(base: string) => Promise<unknown>} build
 */
export async function answer([verb, ...words], build) {
  // The prelude has loaded what it needs from the adapter's folder by now.
  process.chdir(SCRATCH);
  let outcome;
  /** @type {string[]} */
  let listed = [];
  try {
    if (verb === "new") {
      client = await build(String(words.pop()));
      if (home.size === 0) home = homeOf(client);
    }
    const [reached] = await follow(words);
    if (verb === "list") listed = members(reached);
    // Clients are made by the thousand, and all are alike.
    const type = verb === "new" ? (clientType ??= serviceType(reached)) : serviceType(reached);
    const isText = typeof reached === "string" || reached instanceof URL;
    outcome = isText ? ["text", String(reached)] : ["returned", type];
  } catch (error) {
    outcome = [
      "raised",
      error instanceof Error ? String(error) : "a value that is no Error was thrown",
    ];
  }
  return [...outcome, ...listed];
}

/** @param {any} root */
function homeOf(root) {
  // A plain object may do no more than hold the services.
  const holders = root.constructor === Object ? [root, ...Object.values(root).map(Object)] : [root];
  const functions = holders.flatMap((holder) => [
    holder.constructor,
    ...[...properties(holder)].map((it) => it.value),
  ]);
  const packages = functions.filter((it) => typeof it === "function").map(packageOf);
  return new Set(packages.filter((name) => !HTTP_LIBRARIES.includes(name)));
}
