// Reads the parameters of a function from its source, its JSDoc and its package's .d.ts files.
// It matches brackets and no more, so what it cannot read counts as undeclared.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, type: string, optional: boolean}} Declared */

const COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*[^]*?\*\/|\/\/.*/g;
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|=>|[^\w\s]|\n/g;

/** @param {string} source */
const withoutComments = (source) => source.replace(COMMENT, "$1");

/**
 * Cuts at each separator that is outside brackets, up to a bracket that closes nothing.
 * @param {string} text
 * @param {string} separators
 */
export function split(text, separators) {
  const parts = [];
  let [depth, start, end] = [0, 0, text.length];
  for (const { 0: token, index = 0 } of text.matchAll(TOKEN)) {
    if (token.length > 1) continue;
    if ("([{<".includes(token)) depth++;
    else if (")]}>".includes(token) && --depth < 0) {
      end = index;
      break;
    } else if (depth === 0 && separators.includes(token)) {
      parts.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...parts, text.slice(start, end)].map((part) => part.trim()).filter(Boolean);
}

/**
 * Reads `name?: type` or `name = default`.
 * @param {string} text
 * @returns {Declared}
 */
export function declared(text) {
  const [head, ...initial] = split(text, "=");
  const [name = "", ...type] = split(head ?? "", ":");
  const optional = initial.length > 0 || name.endsWith("?") || name.startsWith("...");
  const ofDefault = /^(-?\d|true|false)/.test(initial[0])
    ? "number"
    : /^[{[]/.test(initial[0])
      ? "object"
      : "";
  return {
    name: name.replace(/^readonly\s+|["'?]/g, ""),
    type: type.join(":") || ofDefault,
    optional,
  };
}

/**
 * @template T
 * @param {(key: string) => T} compute
 * @returns {(key: string) => T}
 */
function remembered(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

const linesOf = remembered((file) =>
  existsSync(file) ? readFileSync(file, "utf8").split("\n") : [],
);

/**
 * @param {string} folder
 * @returns {string[]}
 */
function declarationFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.isDirectory()) return /\.d\.[cm]?ts$/.test(entry.name) ? [path] : [];
    return entry.name === "node_modules" || entry.name.startsWith(".")
      ? []
      : declarationFiles(path);
  });
}

/** For each class, interface and alias under a folder, the text from its name on. */
const typesUnder = remembered((folder) => {
  /** @type {Map<string, string>} */
  const types = new Map();
  for (const file of declarationFiles(folder).sort()) {
    const text = withoutComments(readFileSync(file, "utf8"));
    for (const found of text.matchAll(
      /\b(class|interface|type|enum)\s+([\w$]+)(?=\s*(?:[<{=]|extends|implements))/g,
    )) {
      const key = (found[1] === "class" ? "class " : "") + found[2];
      if (!types.has(key)) types.set(key, text.slice((found.index ?? 0) + found[0].length));
    }
  }
  return types;
});

/** The types of the package that a file belongs to. */
export const typesFor = remembered((file) => {
  if (!existsSync(file)) return /** @type {Map<string, string>} */ (new Map());
  const published = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0];
  if (published) return typesUnder(published);
  let folder = dirname(file);
  while (folder !== dirname(folder) && !existsSync(join(folder, "package.json")))
    folder = dirname(folder);
  return typesUnder(folder === dirname(folder) ? dirname(file) : folder);
});

/**
 * The text after the type parameters that it may start with.
 * @param {string} text
 */
export function afterGenerics(text) {
  const rest = text.trimStart();
  if (!rest.startsWith("<")) return rest;
  const inside = split(rest.slice(1), "")[0] ?? "";
  return rest.slice(rest.indexOf(">", rest.indexOf(inside) + inside.length) + 1).trimStart();
}

const classMembers = remembered((key) => {
  const [file, name] = key.split("\n");
  const text = afterGenerics(typesFor(file).get(`class ${name}`) ?? "");
  return split(text.slice(text.indexOf("{") + 1), ";");
});

const MEMBER = /^((?:\w+\s+)*)([\w$]+)\??:?/;

/** @type {WeakMap<Function, string>} */
const classNames = new WeakMap();
/** @type {WeakMap<Function, string>} */
const fields = new WeakMap();

/**
 * A field is often named like its object's class, which decides between classes with the same methods.
 * @param {object} object
 * @param {string} name
 */
export function noteField({ constructor }, name) {
  if (typeof constructor === "function") fields.set(constructor, name);
}

/**
 * The name under which an object's class is declared. A minified class is known by its methods.
 * @param {string} file
 * @param {object} object
 */
export function classOf(file, { constructor }) {
  if (typeof constructor !== "function" || constructor === Object) return "";
  const types = typesFor(file);
  // Bundlers rename a class to `_Name` or `Name$1`.
  const written = constructor.name.replace(/^_|\$\d+$/g, "");
  if (types.has(`class ${written}`)) return written;
  if (!classNames.has(constructor)) {
    const methods = Object.getOwnPropertyNames(constructor.prototype).filter(
      (it) => it !== "constructor",
    );
    const classes = [...types.keys()]
      .filter((key) => key.startsWith("class "))
      .map((key) => key.slice(6));
    const fitting = classes.filter((name) => {
      const members = classMembers(`${file}\n${name}`).map((member) => MEMBER.exec(member)?.[2]);
      return methods.every((method) => members.includes(method));
    });
    const named = fitting.find(
      (name) => name.toLowerCase() === fields.get(constructor)?.toLowerCase(),
    );
    classNames.set(constructor, named ?? (fitting.length === 1 ? fitting[0] : ""));
  }
  return classNames.get(constructor) ?? "";
}

/**
 * What a .d.ts file says of a class's member: its parameters, "private", or nothing.
 * @param {string} file
 * @param {string} owner
 * @param {string} name
 */
export function fromTypes(file, owner, name) {
  /** @type {Declared[][]} */
  const overloads = [];
  for (const member of classMembers(`${file}\n${owner}`)) {
    const [head, modifiers, found] = MEMBER.exec(member) ?? [""];
    if (found !== name) continue;
    if (/private|protected/.test(modifiers)) return "private";
    const rest = afterGenerics(member.slice(head.length));
    if (rest.startsWith("(")) overloads.push(split(rest.slice(1), ",").map(declared));
  }
  // The overload with the most strings stands for all. What another one lacks is optional.
  const strings = (/** @type {Declared[]} */ all) =>
    all.filter((it) => /^string\b/.test(it.type)).length;
  const fewest = Math.min(...overloads.map((all) => all.length));
  const [best] = overloads.sort((a, b) => strings(b) - strings(a));
  return best?.map((it, at) => ({ ...it, optional: it.optional || at >= fewest }));
}

/**
 * The parameters as the function's source has them, with the types of the JSDoc above it.
 * @param {Function} method
 * @param {string} file
 * @param {number} line
 * @returns {Declared[]}
 */
export function fromSource(method, file, line) {
  const source = withoutComments(Function.prototype.toString.call(method));
  const lone = /^(?:async\s+)?([\w$]+)\s*=>/.exec(source)?.[1];
  const written = lone ? [lone] : split(source.slice(source.indexOf("(") + 1), ",");
  const above = linesOf(file)
    .slice(Math.max(0, line - 80), line - 1)
    .join("\n")
    .trimEnd();
  const doc = above.endsWith("*/") ? above.slice(above.lastIndexOf("/*")) : "";
  const tags = [...doc.matchAll(/@param\s+\{(.+?)\}\s+(\[?)([\w$]+)(?![\w$.])/g)];
  return written.map(declared).map((parameter) => {
    const tag = tags.find((tag) => tag[3] === parameter.name);
    return tag
      ? { ...parameter, type: tag[1], optional: parameter.optional || tag[2] === "[" }
      : parameter;
  });
}
