// Makes the calls of a plan on gitbeaker, one after another, with a new client for each method.
import "../../../adapters/js/reflection/guard.mjs";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [plan, folder] = process.argv.slice(2);
const { Gitlab } = createRequire(`${folder}/`)("@gitbeaker/rest");

for (const line of readFileSync(plan, "utf8").trimEnd().split("\n")) {
  const [path, ...values] = line.split("\t");
  const [service, name] = path.split(".");
  const client = new Gitlab({ host: `http://${process.env.URLCONFORM_RECORDER}`, token: "t" });
  for (const value of values) {
    const others = Array(Math.max(0, client[service][name].length - 1)).fill("x");
    try {
      await client[service][name](value, ...others);
    } catch {
      // An error after the request costs the sweep the same.
    }
  }
}
process.exit(0);
