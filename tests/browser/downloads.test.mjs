// Holds the judge of `name-download` to what Chromium really writes to the disk.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { Project, chromiumInUse } from "./session.mjs";

// The last segment of the URL, which the browser falls back on.
const UNNAMED = "unnamed";

/**
 * Starts a server that sends any bytes as the header, and returns a function that downloads from it.
 * @param {import("node:test").TestContext} t
 */
async function downloader(t) {
  let header = Buffer.alloc(0);
  const server = createServer((socket) => {
    socket.on("error", () => {});
    socket.once("data", () => {
      socket.write("HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\n");
      socket.write("Connection: close\r\nContent-Length: 1\r\nContent-Disposition: ");
      socket.end(Buffer.concat([header, Buffer.from("\r\n\r\nx")]));
    });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await chromiumInUse().newPage();
  t.after(() => page.close().finally(() => server.close()));
  // Playwright's own downloads get random names.
  const devtools = await chromiumInUse().newBrowserCDPSession();
  const [browserContextId] = (await devtools.send("Target.getBrowserContexts")).browserContextIds;
  const { folder } = new Project();

  return async (/** @type {Buffer} */ bytes) => {
    header = bytes;
    const downloadPath = mkdtempSync(join(folder, "download-"));
    const behavior = { behavior: "allow", downloadPath, browserContextId, eventsEnabled: true };
    await devtools.send("Browser.setDownloadBehavior", behavior);
    const ended = new Promise((resolve) => {
      devtools.removeAllListeners("Browser.downloadProgress");
      devtools.on("Browser.downloadProgress", (it) => it.state === "inProgress" || resolve(null));
    });
    const url = `http://127.0.0.1:${server.address().port}/${UNNAMED}`;
    const outcome = await page.goto(url).catch(String);
    if (/MULTIPLE_CONTENT_DISPOSITION/.test(outcome)) {
      await page.waitForURL(/^chrome-error:/);
      return null;
    }
    assert.match(outcome, /Download is starting/);
    await ended;
    const [name] = readdirSync(downloadPath);
    return name === UNNAMED ? null : name;
  };
}

test("Chromium saves what the model's table says", async (t) => {
  const download = await downloader(t);
  for (const { header, saved } of JSON.parse(readFileSync("tests/downloads.json", "utf8"))) {
    assert.equal(await download(Buffer.from(header)), saved, header);
  }
});

test("a header is corrupt exactly where Chromium saves another name", async (t) => {
  const download = await downloader(t);
  const calls = {
    quoted: '`attachment; filename="${s}"`',
    unquoted: "`attachment; filename=${s}`",
    escaped: "`attachment; filename=${encodeURIComponent(s)}`",
    starred: "`attachment; filename*=UTF-8''${encodeURI(s)}`",
  };
  const implementations = Object.fromEntries(
    Object.entries(calls).map(([name, call]) => [name, { "name-download": call }]),
  );
  const project = new Project()
    .write({ "urlconform.yaml": { adapters: { web: { language: "js", implementations } } } })
    .run(1, "check", "--only", "web", "--only", "js/recipe");
  const { results } = JSON.parse(
    readFileSync(join(project.folder, "reports/results.json"), "utf8"),
  );
  // Node refuses to send a line break, or text beyond Latin-1.
  const rows = results.filter((it) => it.op === "name-download" && /^[ -\xFF]*$/.test(it.actual));

  const verdicts = new Set();
  for (const { input, expected, actual, verdict } of rows) {
    const right = await download(Buffer.from(expected));
    assert.equal(right, input.normalize().replace(/["*:<>?|\t\r\n]/g, "_"));
    const saved = await download(Buffer.from(actual, "latin1"));
    assert.equal(saved?.normalize() !== right, verdict === "corrupt", `${actual} gave ${saved}`);
    verdicts.add(verdict);
  }
  assert.deepEqual([...verdicts].sort(), ["corrupt", "equivalent", "same"]);
});
