// Makes a method's arguments from their declarations. Each string among them is a slot, which the
// harness fills.
import { afterGenerics, declared, split } from "./declarations.mjs";

/**
 * @typedef {import("./declarations.mjs").Declared} Declared
 * @typedef {(name: string, optional: boolean) => string | undefined} Fill
 * @typedef {(fill: Fill) => unknown} Maker
 */

/** @type {[RegExp, () => unknown][]} */
const SAMPLES = [
  [/^(number|bigint|int|integer)$/i, () => 1],
  [/^(boolean|true|false)$/i, () => false],
  [/^Date$/, () => new Date(0)],
  [/^(Blob|File)$/, () => new Blob(["x"])],
  [/^(Buffer|Uint8Array|ArrayBuffer)\b/, () => Buffer.from("x")],
  [/^function|^\(.*=>/is, () => () => {}],
  [/\[\]$|^(Readonly)?Array\b/i, () => [{}]],
];
const CALLBACK = /^(cb|callback|done|next|fn)$/;
const OPTIONS = /^(opts?|options|params|parameters|config|settings|body|data|headers)$/;

/**
 * The members of a union or intersection, with aliases and an interface's parents written out.
 * @param {string} type
 * @param {Map<string, string>} types
 * @returns {string[]}
 */
function alternatives(type, types, depth = 0) {
  return split(type, "|&").flatMap((part) => {
    if (depth > 4 || part.endsWith("[]")) return [part];
    const inside =
      /^(?:\((?!.*=>)|(?:Readonly|Partial|Required)<|(?!Array|Record)\w+<(?=\s*\{))/s.exec(
        part,
      )?.[0];
    if (inside)
      return alternatives(split(part.slice(inside.length), ",")[0] ?? "", types, depth + 1);
    const known = types.get(/^(?:\w+\.)*([\w$]+)(?:<|$)/.exec(part)?.[1] ?? "");
    if (!known) return [part];
    const rest = afterGenerics(known);
    if (rest.startsWith("="))
      return alternatives(rest.slice(1, endOfAlias(rest)), types, depth + 1);
    const body = rest.indexOf("{");
    const parents = split(rest.slice(0, body).replace("extends", ""), ",").join("&");
    return [
      `{${split(rest.slice(body + 1), "")[0] ?? ""}}`,
      ...alternatives(parents, types, depth + 1),
    ];
  });
}

/** @param {string} text */
function endOfAlias(text) {
  const first = split(text.slice(0, 20000), ";")[0] ?? "";
  return first.length;
}

/**
 * @param {Declared} parameter
 * @param {Map<string, string>} types
 * @param {boolean} isField whether it is a field of an object that is itself an argument
 * @returns {Maker}
 */
export function maker({ name, type, optional }, types, isField = false) {
  const parts = alternatives(type, types).filter((part) => !/^(null|undefined)$/.test(part));
  const has = (/** @type {RegExp} */ pattern) => parts.some((part) => pattern.test(part));
  const unlessOptional = (/** @type {() => unknown} */ sample) =>
    optional ? () => undefined : sample;
  const isPattern = name.startsWith("{");
  if (!type && CALLBACK.test(name)) return () => () => {};
  if (!isPattern && (type ? has(/^string$/i) : !OPTIONS.test(name))) {
    // Without a type, a parameter that balks at text most often wants an object.
    return (fill) => fill(name, optional) ?? unlessOptional(() => (type ? "x" : {}))();
  }
  if (has(/^(readonly )?string\[\]$|^(Readonly)?Array\.?<string>$/i)) {
    return (fill) => {
      const text = fill(name, optional);
      return text === undefined ? unlessOptional(() => [])() : [text];
    };
  }
  // An enum's member is written `Name = "value"`.
  const choice = parts.map((part) => /^(?:\{\s*\w+\s*=\s*)?["'](.*?)["']/.exec(part)).find(Boolean);
  if (choice) return unlessOptional(() => choice[1]);
  const sample = SAMPLES.find(([pattern]) => has(pattern));
  if (sample || isField) return unlessOptional(sample?.[1] ?? (() => ({})));

  const fieldsOf = (/** @type {string} */ text) => split(text.slice(1), ";,").map(declared);
  const typed = parts.filter((part) => part.startsWith("{")).flatMap(fieldsOf);
  // In a pattern, what follows ":" is a new name and not a type.
  const untyped = () => fieldsOf(name).map((it) => ({ ...it, type: it.optional ? it.type : "" }));
  const fields = typed.length > 0 || !isPattern ? typed : untyped();
  const makers = new Map();
  for (const field of fields.filter(
    (field) => /^[\w$-]+$/.test(field.name) && !makers.has(field.name),
  )) {
    const fullName = isPattern ? field.name : `${name}.${field.name}`;
    makers.set(
      field.name,
      maker({ ...field, name: fullName, optional: optional || field.optional }, types, true),
    );
  }
  return (fill) => {
    const entries = [...makers]
      .map(([key, make]) => [key, make(fill)])
      .filter(([, it]) => it !== undefined);
    return entries.length === 0 && optional ? undefined : Object.fromEntries(entries);
  };
}
