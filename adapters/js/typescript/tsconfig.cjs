// Reads tsconfig.json, and finds the file that an import in a TypeScript project means.
const { readFileSync, statSync } = require("node:fs");
const { createRequire, isBuiltin } = require("node:module");
const path = require("node:path");
const { runInNewContext } = require("node:vm");

/** @typedef {Record<string, any>} Options `compilerOptions`, with absolute folders. */

const TYPESCRIPT = /\.[cm]?tsx?$/;
const ENDINGS = [".ts", ".tsx", "", ".js", ".json", "/index.ts", "/index.tsx", "/index.js"];

/** @param {string} file */
function isFile(file) {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * The file of this name in the folder, or in the nearest one above that has it.
 * @param {string} name
 * @param {string} folder
 * @returns {string | undefined}
 */
function nearest(name, folder) {
  if (isFile(path.join(folder, name))) return path.join(folder, name);
  return folder === path.dirname(folder) ? undefined : nearest(name, path.dirname(folder));
}

/**
 * JSON with comments and final commas is a JavaScript expression.
 * @param {string} file
 */
const readJson = (file) => runInNewContext(`[${readFileSync(file, "utf8")}\n]`)[0] ?? {};

/**
 * @param {string} file
 * @param {string[]} reading the files that led here, since one may lead back
 * @returns {Options}
 */
function readOptions(file, reading = []) {
  if (reading.includes(file)) return {};
  const { compilerOptions: own = {}, extends: bases = [], references = [] } = readJson(file);
  const folder = path.dirname(file);
  // A shared file names the folder of the one that extends it with this word.
  const expand = (/** @type {string} */ name) =>
    name.replace("${configDir}", () => path.dirname(reading[0] ?? file));
  if (own.baseUrl !== undefined) own.baseUrl = path.resolve(folder, expand(own.baseUrl));
  if (own.paths) own.pathsFolder = folder;
  for (const name in own.paths) own.paths[name] = own.paths[name].map(expand);
  // Vite's projects keep their options in files that tsconfig.json only refers to.
  const referred = references.map((/** @type {{ path: string }} */ it) => it.path);
  const others = [...referred.filter((/** @type {string} */ it) => it.endsWith(".json")), bases];
  const inherited = others.flat().flatMap((name) => {
    const base = [name, `${name}.json`, `${name}/tsconfig.json`].map((it) => locate(it, file));
    const found = base.find((it) => it?.endsWith(".json"));
    return found ? [readOptions(found, [...reading, file])] : [];
  });
  return Object.assign({}, ...inherited, own);
}

/**
 * What `require` would load from this file, if anything.
 * @param {string} name
 * @param {string} from
 */
function locate(name, from) {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

/** @type {Map<string, Options>} */
const optionsByFolder = new Map();

/** @param {string} file */
function optionsFor(file) {
  const folder = path.dirname(file);
  if (!optionsByFolder.has(folder)) {
    const config = nearest("tsconfig.json", folder);
    optionsByFolder.set(folder, config ? readOptions(config) : {});
  }
  return optionsByFolder.get(folder) ?? {};
}

/**
 * Where `paths` and `baseUrl` send a name. The most exact pattern comes first.
 * @param {string} name
 * @param {Options} options
 * @returns {string[]}
 */
function aliases(name, { paths = {}, baseUrl, pathsFolder }) {
  const patterns = Object.keys(paths).sort((a, b) => `${b}*`.indexOf("*") - `${a}*`.indexOf("*"));
  const targets = patterns.flatMap((pattern) => {
    const [start, end] = pattern.split("*");
    const fits = end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
    const middle = name.slice(start.length, name.length - (end ?? "").length);
    return fits ? paths[pattern].map((/** @type {string} */ it) => it.split("*").join(middle)) : [];
  });
  const mapped = targets.map((target) => path.resolve(baseUrl ?? pathsFolder, target));
  return baseUrl ? [...mapped, path.resolve(baseUrl, name)] : mapped;
}

/**
 * The team's file that an import means, or nothing where Node's own rules apply. TypeScript goes
 * before the JavaScript that was once built from it.
 * @param {string} name
 * @param {string} importer
 */
function findSource(name, importer) {
  const isLibrary = importer.includes("/node_modules/") && !TYPESCRIPT.test(importer);
  if (isLibrary || isBuiltin(name)) return undefined;
  const isPath = /^(\/|\.\.?(\/|$))/.test(name);
  const stems = isPath
    ? [path.resolve(path.dirname(importer), name)]
    : aliases(name, optionsFor(importer));
  const candidates = stems.flatMap((stem) => [
    ...["ts", "tsx"].map((ending) => stem.replace(/(?<=\.[cm]?)jsx?$/, ending)),
    ...ENDINGS.map((ending) => stem + ending),
  ]);
  return candidates.find((file) => !file.endsWith(".d.ts") && isFile(file));
}

module.exports = { TYPESCRIPT, findSource, locate, nearest, optionsFor, readJson };
