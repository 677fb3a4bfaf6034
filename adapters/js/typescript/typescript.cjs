// Runs the calls, which are the last argument, in a project whose source is TypeScript. They and the
// project's files become ES modules or CommonJS, whichever package.json says.
const { readFileSync, realpathSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { findCompiler } = require("./transpile.cjs");
const { findSource, nearest, readJson } = require("./tsconfig.cjs");

/** Node 18 and 20 have no hooks for `require` but these undocumented ones. @type {any} */
const Module = require("node:module");

const program = process.argv.pop() ?? "";
// The file does not exist. Its place is what makes imports resolve from the team's folder.
const programFile = path.join(process.cwd(), "urlconform_calls.ts");

/** @param {ReturnType<typeof findCompiler>} compiler */
function hookRequire(compiler) {
  const resolve = Module._resolveFilename;
  Module._resolveFilename = (/** @type {any[]} */ ...[name, parent, ...rest]) => {
    const source = parent?.filename && !rest[1]?.paths && findSource(name, parent.filename);
    return source ? realpathSync(source) : resolve.call(Module, name, parent, ...rest);
  };
  /** @type {(module: any, file: string, source?: string) => void} */
  const run = (module, file, source = readFileSync(file, "utf8")) =>
    module._compile(compiler.transpile(source, file, "cjs"), file);
  for (const ending of [".ts", ".tsx", ".cts", ".mts"]) Module._extensions[ending] = run;
  return run;
}

async function main() {
  process.setSourceMapsEnabled(true);
  const compiler = findCompiler(programFile);
  const runAsCommonJs = hookRequire(compiler);
  const manifest = nearest("package.json", process.cwd());
  if (!compiler.writesCommonJs || (manifest && readJson(manifest).type === "module")) {
    const data = { program, programFile };
    Module.register("./typescript-hooks.mjs", pathToFileURL(__filename), { data });
    await import(pathToFileURL(programFile).href);
    return;
  }
  // The host is made of ES modules, which `require` cannot load in every Node.
  const host = new Map();
  for (const [, url] of program.matchAll(/^import \* as urlconform\w+ from "(.*)";$/gm)) {
    host.set(url, await import(url));
  }
  const module = Object.assign(new Module(programFile), { filename: programFile });
  module.paths = Module._nodeModulePaths(process.cwd());
  module.require = (/** @type {string} */ name) =>
    host.get(name) ?? Module.prototype.require.call(module, name);
  runAsCommonJs(module, programFile, program);
}

main().catch((error) => {
  console.error(error?.code === "URLCONFORM_SYNTAX" ? error.message : error);
  process.exit(1);
});
