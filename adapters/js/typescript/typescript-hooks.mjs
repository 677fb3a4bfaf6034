// Node's hooks for importing TypeScript as ES modules. They run in a thread of their own.
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findCompiler } from "./transpile.cjs";
import { TYPESCRIPT, findSource, locate } from "./tsconfig.cjs";

let calls = { program: "", programFile: "" };
/** @type {import("./transpile.cjs").Transpile} */
let transpile;

/** @param {typeof calls} data */
export function initialize(data) {
  calls = data;
  transpile = findCompiler(calls.programFile).transpile;
}

/** @param {string | undefined} url */
const fileOf = (url) => (url?.startsWith("file:") ? fileURLToPath(url) : "");

/** @param {string} file */
const resolved = (file) => ({ url: pathToFileURL(file).href, shortCircuit: true });

/** @type {import("node:module").ResolveHook} */
export async function resolve(name, context, next) {
  if (fileOf(name) === calls.programFile) return resolved(calls.programFile);
  const importer = fileOf(context.parentURL);
  const source = importer && findSource(name, importer);
  if (source) return resolved(realpathSync(source));
  try {
    return await next(name, context);
  } catch (error) {
    // Code for a bundler leaves the ending off a library's files too.
    const file = TYPESCRIPT.test(importer) && locate(name, importer);
    if (file) return resolved(file);
    throw error;
  }
}

/** @type {import("node:module").LoadHook} */
export function load(url, context, next) {
  const file = fileOf(url);
  const read = () => (file === calls.programFile ? calls.program : readFileSync(file, "utf8"));
  if (TYPESCRIPT.test(file)) {
    return { format: "module", source: transpile(read(), file, "esm"), shortCircuit: true };
  }
  // Code for a bundler imports JSON without `with { type: "json" }`.
  if (file.endsWith(".json") && !context.importAttributes?.type) {
    return { format: "module", source: `export default ${read()}`, shortCircuit: true };
  }
  return next(url, context);
}
