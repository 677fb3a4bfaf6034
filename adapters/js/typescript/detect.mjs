// Tells whether any of the names that the calls import leads to TypeScript. It is evaluated in the
// team's folder, with the path of tsconfig.cjs and then the names as its arguments.
import { createRequire } from "node:module";

const importer = `${process.cwd()}/urlconform_calls.ts`;
const [tsconfig, ...names] = process.argv.slice(1);
const { TYPESCRIPT, findSource, locate } = createRequire(importer)(tsconfig);

/** @param {string} name */
function resolveImport(name) {
  try {
    return import.meta.resolve(name);
  } catch {
    return undefined;
  }
}

/** @param {string} name */
function needsTheLoader(name) {
  const source = findSource(name, importer);
  const byNode = resolveImport(name) ?? locate(name, importer);
  // An alias needs it even for JavaScript, since Node knows nothing of `paths`.
  return TYPESCRIPT.test(source ?? byNode ?? "") || (source && !byNode);
}

if (names.some(needsTheLoader)) console.log("\nimports TypeScript");
