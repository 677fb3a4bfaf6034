// Says what an object's type and members are. JavaScript declares no parameters at run time, so the
// harness reads those from the files that are named here.
import { createHash } from "node:crypto";
import { promisify, types } from "node:util";
import { locate } from "./locations.mjs";

/** @typedef {{name: string, origins: string[]}} Kind */
/** @typedef {{name: string, holder: object, value?: any, get?: Function}} Property */

/** The key of a function's own call, where that function also has members. */
export const ITSELF = "()";
/** The end of the key that leads to the members of a method which has some. */
export const MEMBERS = "(…)";

/** @type {Kind} */
const NO_MEMBERS = { name: "", origins: [] };
/** A proxy that makes its members up as they are asked for. @type {Kind} */
const OPAQUE = { name: "Proxy", origins: ["a proxy"] };
const ROOTS = [null, Object.prototype, Function.prototype];
/** How far below a plain object its services are looked for. */
const DEEPEST = 8;

/**
 * The object and those that it inherits from.
 * @param {object} object
 */
export function* holders(object) {
  for (let at = object; !ROOTS.includes(at); at = Object.getPrototypeOf(at)) yield at;
}

/**
 * The public properties, inherited ones too. No getter runs.
 * @param {object} object
 * @returns {Generator<Property>}
 */
function* properties(object) {
  const ofFunctions = typeof object === "function" ? ["prototype", "caller", "arguments"] : [];
  const seen = new Set(["constructor", ...ofFunctions]);
  for (const holder of holders(object)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (seen.has(name) || name.startsWith("_")) continue;
      seen.add(name);
      yield { name, holder, ...Object.getOwnPropertyDescriptor(holder, name) };
    }
  }
}

/** @param {Function} method */
const sourceOf = (method) => Function.prototype.toString.call(method);

/** @param {unknown} value */
const isMethod = (value) => typeof value === "function" && !/^class[\s{]/.test(sourceOf(value));

/**
 * The class of which the object is the prototype.
 * @param {object} holder
 * @returns {Function | undefined}
 */
function classOf(holder) {
  const { value } = Object.getOwnPropertyDescriptor(holder, "constructor") ?? {};
  return typeof value === "function" ? value : undefined;
}

/**
 * An object's classes, the most derived first, without Node's own.
 * @param {object} object
 */
export function classes(object) {
  const all = [...holders(object)].flatMap((holder) => classOf(holder) ?? []);
  return all.map((it) => ({ name: String(it.name), ...locate(it) })).filter((it) => it.file);
}

/**
 * Many classes have no name or share one, so a name ends in a digest of what else tells them apart.
 * @param {string} name
 * @param {unknown[]} traits
 * @param {string[]} origins
 * @returns {Kind}
 */
function kind(name, traits, origins) {
  if (origins.length === 0) return NO_MEMBERS;
  const digest = createHash("sha256").update(JSON.stringify(traits)).digest("hex").slice(0, 8);
  return { name: `${name || "Object"}#${digest}`, origins: [...new Set(origins)] };
}

/** @type {WeakMap<object, Kind>} */
const instanceKinds = new WeakMap();
/** Each call of a factory makes new functions, which are known again by their source. @type {Map<string, string>} */
const files = new Map();

/** @param {Function} method */
function fileOf(method) {
  const source = sourceOf(method);
  if (source.endsWith("[native code] }")) return locate(method).file;
  if (!files.has(source)) files.set(source, locate(method).file);
  return String(files.get(source));
}

/**
 * A plain object comes from where its functions and the objects in it come from.
 * @param {object} object
 * @param {object[]} above
 */
function plainKind(object, above) {
  const [traits, origins] = /** @type {string[][]} */ ([[], []]);
  for (const { name, value, get } of properties(object)) {
    const method = get ?? (isMethod(value) ? value : undefined);
    const inner = method
      ? { name: sourceOf(method), origins: [fileOf(method)].filter(Boolean) }
      : kindOf(value, [...above, object]);
    if (inner.origins.length > 0) traits.push(name, inner.name);
    origins.push(...inner.origins);
  }
  return kind("", traits, origins);
}

/**
 * @param {any} object
 * @param {object[]} above the plain objects that hold it
 * @returns {Kind}
 */
export function kindOf(object, above = []) {
  if (above.length > DEEPEST || above.includes(object)) return NO_MEMBERS;
  if (isMethod(object)) {
    const { name, origins } = plainKind(object, above);
    return kind("Function", [name, sourceOf(object)], [fileOf(object), ...origins].filter(Boolean));
  }
  const isData = Array.isArray(object) || ArrayBuffer.isView(object) || object instanceof Error;
  if (typeof object !== "object" || !object || isData) return NO_MEMBERS;
  const prototype = Object.getPrototypeOf(object);
  if (types.isProxy(object) && ROOTS.includes(prototype) && !Reflect.ownKeys(object).length) {
    return OPAQUE;
  }
  if (ROOTS.includes(prototype) || ![...holders(prototype)].some(classOf)) {
    return plainKind(object, above);
  }
  let known = instanceKinds.get(prototype);
  if (!known) {
    const all = classes(object);
    const names = [...properties(prototype)].map((it) => it.name);
    const traits = [names, ...all.map((it) => [it.name, it.line, sourceOf(it.written)])];
    const origins = all.map((it) => it.file);
    known = kind(all.find((it) => it.name)?.name ?? "", traits, origins);
    instanceKinds.set(prototype, known);
  }
  return known;
}

/**
 * A class's method is the class's own, even if another library's helper has made or wrapped it.
 * @param {Function} method
 * @param {object} holder
 * @param {object} service
 */
function originOf(method, holder, service) {
  const { file } = locate(method);
  if (!file) return promisify.custom in method ? (kindOf(service).origins[0] ?? "") : "";
  const owner = classOf(holder);
  return (owner && locate(owner).file) || file;
}

/** @param {any} value */
const hasData = (value) =>
  typeof value === "object" &&
  value?.constructor === Object &&
  [...properties(value)].some((it) => ["string", "number", "boolean"].includes(typeof it.value));

/**
 * @param {Property} property
 * @param {object} service
 * @returns {{origin: string, script?: object, [more: string]: unknown}}
 */
function describe({ holder, value, get }, service) {
  if (get) return { origin: originOf(get, holder, service) };
  if (!isMethod(value)) {
    return { origin: kindOf(value).origins.join("\n"), script: { has_data: hasData(value) } };
  }
  const { file, line, written, bound } = locate(value);
  const script = { source: file ? sourceOf(written) : "", bound };
  return { origin: originOf(value, holder, service), file, line, parameters: [], script };
}

/**
 * @param {object} service
 * @param {string[]} path the keys of the steps that led to it
 */
export function members(service, path) {
  if (kindOf(service) === OPAQUE) {
    throw new Error("a Proxy does not list its members; write a `request` for each");
  }
  const owner = { path, classes: classes(service).map(({ name, file }) => ({ name, file })) };
  const listed = [...properties(service)].map((it) => ({ key: it.name, ...it }));
  if (isMethod(service) && !path.at(-1)?.endsWith(MEMBERS)) {
    listed.unshift({ key: ITSELF, name: "call", holder: service, value: service });
  }
  return listed.flatMap(
    /** @returns {object[] | object} */ ({ key, ...property }) => {
      try {
        const member = describe(property, service);
        const script = { ...owner, ...member.script };
        const own = member.origin ? [{ key, name: property.name, ...member, script }] : [];
        const hasMembers = key !== ITSELF && isMethod(property.value);
        const origin = hasMembers ? plainKind(property.value, []).origins.join("\n") : "";
        const further = { key: key + MEMBERS, name: property.name, origin, script: owner };
        return origin ? [...own, further] : own;
      } catch (error) {
        const origin = kindOf(service).origins.join("\n");
        return { key, name: property.name, origin, error: String(error) };
      }
    },
  );
}
