// Turns TypeScript into JavaScript with what the project has. Types are not checked.
const { createHash } = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const { locate, optionsFor } = require("./tsconfig.cjs");

/** @typedef {(source: string, file: string, format: "esm" | "cjs") => string} Transpile */

// TypeScript's own numbers, since version 7 takes no names.
const [ES2020, COMMON_JS, ES_MODULE, CLASSIC_JSX, AUTOMATIC_JSX] = [7, 1, 99, 2, 4];

/**
 * An error whose message has the form that Node gives a syntax error in JavaScript.
 * @param {{ source: string, file: string, line: number }} place
 * @param {unknown} reason
 */
function syntaxError({ source, file, line }, reason) {
  const message = `${file}:${line}\n${source.split("\n")[line - 1]?.trimEnd()}\n\nSyntaxError: ${reason}`;
  return Object.assign(new Error(message), { code: "URLCONFORM_SYNTAX" });
}

/**
 * The options that change what the code does.
 * @param {string} file
 */
function behaviour(file) {
  const options = optionsFor(file);
  const names = [
    "emitDecoratorMetadata",
    "experimentalDecorators",
    "jsxFactory",
    "jsxFragmentFactory",
    "jsxImportSource",
  ];
  return {
    ...Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name))),
    useDefineForClassFields:
      options.useDefineForClassFields ?? /^es(202[2-9]|next)$/i.test(options.target),
  };
}

/**
 * @param {any} esbuild the compiler inside tsx
 * @returns {Transpile}
 */
const withEsbuild = (esbuild) => (source, file, format) => {
  try {
    return esbuild.transformSync(source, {
      format,
      loader: file.endsWith("x") ? "tsx" : "ts",
      platform: "node",
      target: `node${process.versions.node}`,
      keepNames: true,
      sourcefile: file,
      sourcemap: "inline",
      // `import()` must go through the same hooks as the module around it.
      supported: { "dynamic-import": format === "esm" },
      tsconfigRaw: { compilerOptions: { ...behaviour(file), jsx: optionsFor(file).jsx } },
    }).code;
  } catch (error) {
    const [first] = Object(error).errors ?? [];
    throw first?.location
      ? syntaxError({ source, file, line: first.location.line }, first.text)
      : error;
  }
};

/**
 * @param {any} typescript
 * @returns {Transpile}
 */
const withTypeScript = (typescript) => (source, file, format) => {
  const options = optionsFor(file);
  const { outputText, diagnostics = [] } = typescript.transpileModule(source, {
    // The endings .mts and .cts would overrule `module`.
    fileName: file.replace(/\.[cm]ts$/, ".ts"),
    reportDiagnostics: true,
    compilerOptions: {
      ...behaviour(file),
      target: ES2020,
      module: format === "esm" ? ES_MODULE : COMMON_JS,
      jsx: options.jsx === "react" ? CLASSIC_JSX : AUTOMATIC_JSX,
      esModuleInterop: options.esModuleInterop ?? !/commonjs/i.test(options.module),
      inlineSourceMap: true,
    },
  });
  // The others are about the options, which an older or a newer TypeScript may dislike.
  const first = diagnostics.find((/** @type {any} */ it) => it.file ?? it.fileName);
  if (!first) return outputText;
  const line = source.slice(0, first.start ?? first.pos).split("\n").length;
  throw syntaxError(
    { source, file, line },
    first.text ?? first.messageText.messageText ?? first.messageText,
  );
};

/**
 * From version 26 Node can only strip types, and so has no enums.
 * @param {string} source
 * @param {string} file
 */
function transformOrStrip(source, file) {
  const { stripTypeScriptTypes } = Object(require("node:module"));
  try {
    return stripTypeScriptTypes(source, { mode: "transform", sourceMap: true, sourceUrl: file });
  } catch (error) {
    if (Object(error).code !== "ERR_INVALID_ARG_VALUE") throw error;
    return stripTypeScriptTypes(source, { sourceUrl: file });
  }
}

/** @type {Transpile} */
function withNode(source, file) {
  try {
    return transformOrStrip(source, file);
  } catch (error) {
    const { code, message, stack } = Object(error);
    const line = Number(/:(\d+)\n/.exec(stack)?.[1] ?? 1);
    if (code !== "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")
      throw syntaxError({ source, file, line }, message);
    const limit = new Error(`Node alone cannot compile ${file}:${line}: ${message}`);
    throw Object.assign(limit, { code: "URLCONFORM_SYNTAX" });
  }
}

/**
 * Keeps each file's last translation, so that a warm run need not even load the compiler.
 * @param {string} compiler its path
 * @param {(module: any) => Transpile} adapt
 * @returns {Transpile}
 */
function cached(compiler, adapt) {
  const folder = path.join(__dirname, "../../typescript");
  const versions = [__dirname, process.version, compiler, fs.statSync(compiler).ctimeMs];
  const hash = (/** @type {unknown[]} */ ...inputs) =>
    createHash("sha256").update(JSON.stringify(inputs)).digest("hex");
  /** @type {Transpile | undefined} */
  let transpile;
  return (source, file, format) => {
    const kept = path.join(folder, hash(file, format));
    const mark = `\n// ${hash(source, versions, optionsFor(file))}`;
    const earlier = fs.existsSync(kept) ? fs.readFileSync(kept, "utf8") : "";
    if (earlier.endsWith(mark)) return earlier.slice(0, -mark.length);
    const code = (transpile ??= adapt(require(compiler)))(source, file, format);
    try {
      fs.mkdirSync(folder, { recursive: true });
      fs.writeFileSync(`${kept}.${process.pid}`, code + mark);
      fs.renameSync(`${kept}.${process.pid}`, kept);
    } catch {
      // Without the cache the next run is only slower.
    }
    return code;
  };
}

/**
 * The first compiler that the project has. Only Node's own cannot write CommonJS.
 * @param {string} file any file of the project
 * @returns {{ transpile: Transpile, writesCommonJs: boolean }}
 */
function findCompiler(file) {
  /** @type {[string | undefined, (module: any) => Transpile][]} */
  const compilers = [
    [locate("esbuild", locate("tsx", file) ?? file), withEsbuild],
    // From version 7, TypeScript is a program that a client talks to.
    [locate("typescript/sync", file), (client) => withTypeScript(new client.API())],
    [locate("typescript/lib/typescript.js", file), withTypeScript],
  ];
  for (const [compiler, adapt] of compilers) {
    if (compiler) return { transpile: cached(compiler, adapt), writesCommonJs: true };
  }
  if ("stripTypeScriptTypes" in require("node:module"))
    return { transpile: withNode, writesCommonJs: false };
  throw new Error("no compiler for TypeScript");
}

module.exports = { findCompiler };
