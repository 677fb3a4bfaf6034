// Makes the arguments of a call from the items that the harness sends.
import { Blob } from "node:buffer";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { classes } from "./members.mjs";

/** @typedef {{items: string[], given: ((s: string) => unknown)[], service: object}} Context */

const require = createRequire(import.meta.url);
const bytes = () => Buffer.from("x");

/** What holds no text, by the name of its type. @type {Map<string, () => unknown>} */
const SAMPLES = new Map(
  Object.entries({
    callback: () => () => {},
    bytes,
    AbortController: () => new AbortController(),
    AbortSignal: () => new AbortController().signal,
    ArrayBuffer: () => new ArrayBuffer(1),
    Blob: () => new Blob([bytes()]),
    Date: () => new Date(0),
    Error: () => new Error("x"),
    File: () => Object.assign(new Blob([bytes()]), { name: "x" }),
    FormData: () => new FormData(),
    Headers: () => new Headers(),
    Map: () => new Map(),
    Readable: () => Readable.from([bytes()]),
    ReadableStream: () => new Blob([bytes()]).stream(),
    RegExp: () => /x/,
    URL: () => new URL("http://example.test/"),
    URLSearchParams: () => new URLSearchParams(),
    Writable: () => new Writable({ write: (_chunk, _encoding, done) => done() }),
  }),
);

/**
 * A choice is written as JSON, and any other token is a type's name.
 * @param {string} token
 */
function sample(token) {
  if (/^(["\d-]|true$|false$)/.test(token)) return JSON.parse(token);
  return SAMPLES.get(token)?.() ?? {};
}

/**
 * Only `require` loads the TypeScript of a CommonJS project.
 * @param {string} file
 */
async function exportsOf(file) {
  return (
    require.cache[file]?.exports ?? import(pathToFileURL(file).href).catch(() => require(file))
  );
}

/**
 * Where a declared class may be at run time. The service's own files come first, since a package may
 * have a copy of the class for `import` and another for `require`.
 * @param {string} declaredIn
 * @param {object} service
 */
function* homes(declaredIn, service) {
  yield* classes(service).map((it) => it.file);
  yield declaredIn.replace(/\.d\.([cm]?)ts$/, ".$1js");
  const [, folder, name] = /^(.*\/node_modules\/)((?:@[^/]+\/)?[^/]+)/.exec(declaredIn) ?? [];
  try {
    if (name) yield createRequire(folder).resolve(name);
  } catch {
    // The package is only for `import`, or has only types.
  }
}

/**
 * @param {string} name
 * @param {string} declaredIn
 * @param {object} service
 */
async function findClass(name, declaredIn, service) {
  for (const file of homes(declaredIn, service)) {
    if (!existsSync(file)) continue;
    const all = Object(await exportsOf(file));
    const named = all[name] ?? all.default?.[name];
    const found = named ?? [all, all.default].find((it) => it?.name === name);
    if (typeof found === "function") return found;
  }
}

/** @type {Map<string, Promise<any>>} */
const constructors = new Map();

/**
 * A class has an id like `new Name(first,second)@file`. Its other fields are assigned. Any other id
 * is that of a plain object, which also stands in for a class that is not exported.
 * @param {string} id
 * @param {Map<string, unknown>} fields
 * @param {object} service
 */
async function construct(id, fields, service) {
  const [, name, parameters, file] = /^new (.*?)\((.*?)\)@(.*)/.exec(id) ?? [];
  if (name && !constructors.has(id)) constructors.set(id, findClass(name, file, service));
  const Class = await constructors.get(id);
  if (!Class) return Object.fromEntries(fields);
  const names = parameters.split(",");
  const assigned = [...fields].filter(([field]) => !names.includes(field));
  const made = new Class(...withoutLastGaps(names.map((it) => fields.get(it))));
  return Object.assign(made, Object.fromEntries(assigned));
}

/**
 * Some code counts its arguments.
 * @param {unknown[]} values
 */
function withoutLastGaps(values) {
  while (values.length > 0 && values.at(-1) === undefined) values.pop();
  return values;
}

/**
 * @param {Context} context
 * @returns {Promise<unknown>}
 */
async function value(context) {
  const item = String(context.items.shift());
  const [mark, rest] = [item[0], item.slice(1)];
  const count = parseInt(rest);
  switch (mark) {
    case "-":
      return undefined;
    case "=":
      return rest;
    case "#":
      return 1;
    case "+":
    case "!":
      return mark === "+";
    case "?":
      return sample(rest);
    case "$":
      return context.given[count](String(await value(context)));
    case "[": {
      const list = [];
      while (list.length < count) list.push(await value(context));
      return list;
    }
    default: {
      const fields = new Map();
      for (let at = 0; at < count; at++) fields.set(context.items.shift(), await value(context));
      for (const [name, it] of fields) if (it === undefined) fields.delete(name);
      return construct(rest.replace(/^\d+ ?/, ""), fields, context.service);
    }
  }
}

/**
 * Takes the values up to the next step from the items.
 * @param {Context} context
 */
export async function values(context) {
  const all = [];
  while (context.items[0]?.startsWith(".") === false) all.push(await value(context));
  return withoutLastGaps(all);
}
