// Asks V8 where a function is written, and what a bound function calls.
import { Session } from "node:inspector";
import { findSourceMap } from "node:module";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} Location
 * @property {string} file Empty for Node's own code.
 * @property {number} line
 * @property {Function} written The function as it was before any `bind`.
 * @property {number} bound How many of its arguments `bind` has given.
 */

/** @type {Session | undefined} */
let inspector;
/** @type {Map<string, string>} */
const scripts = new Map();
/** @type {WeakMap<Function, Location>} */
const locations = new WeakMap();
/** The inspector names objects by ids, so values pass to it and back through a global. @type {any} */
const shared = globalThis;

/**
 * A session within the process answers at once.
 * @param {string} method
 * @param {object} [parameters]
 * @returns {any}
 */
function inspect(method, parameters) {
  if (!inspector) {
    inspector = new Session();
    inspector.connect();
    inspector.on("Debugger.scriptParsed", ({ params }) => scripts.set(params.scriptId, params.url));
  }
  let answer;
  inspector.post(method, parameters, (_, result) => (answer = result));
  return answer;
}

/**
 * @param {{objectId: string}} remote
 * @returns {any}
 */
function valueOf({ objectId }) {
  const functionDeclaration = "function () { globalThis.urlconformLocated = this; }";
  inspect("Runtime.callFunctionOn", { objectId, functionDeclaration });
  return shared.urlconformLocated;
}

/** @param {string} scriptId */
function fileOf(scriptId) {
  if (!scripts.has(scriptId)) {
    inspect("Debugger.enable");
    inspect("Debugger.disable");
  }
  const url = scripts.get(scriptId) ?? "";
  return url.startsWith("file:") ? fileURLToPath(url) : url.startsWith("node:") ? "" : url;
}

/**
 * @param {Function} method
 * @returns {Location}
 */
function find(method) {
  shared.urlconformLocated = method;
  const { objectId } = inspect("Runtime.evaluate", { expression: "urlconformLocated" }).result;
  const { internalProperties = [] } = inspect("Runtime.getProperties", {
    objectId,
    ownProperties: true,
  });
  const internal = (/** @type {string} */ name) =>
    internalProperties.find((/** @type {any} */ it) => it.name === `[[${name}]]`)?.value;
  // A proxy has a target too.
  const target = internal("TargetFunction") ?? internal("Target");
  if (target) {
    const given = internal("BoundArgs") ? valueOf(internal("BoundArgs")).length : 0;
    const location = locate(valueOf(target));
    return { ...location, bound: location.bound + given };
  }
  const { scriptId, lineNumber = 0, columnNumber = 0 } = internal("FunctionLocation")?.value ?? {};
  const file = scriptId ? fileOf(scriptId) : "";
  // What runs of a TypeScript file has other lines than the file.
  const mapped =
    /\.[cm]?tsx?$/.test(file) && findSourceMap(file)?.findEntry(lineNumber, columnNumber);
  const line = (mapped && "originalLine" in mapped ? mapped.originalLine : lineNumber) + 1;
  return { file, line, written: method, bound: 0 };
}

/** @param {Function} method */
export function locate(method) {
  const location = locations.get(method) ?? find(method);
  locations.set(method, location);
  return location;
}
