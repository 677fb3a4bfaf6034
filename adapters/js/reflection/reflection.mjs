// Lists and calls the methods of an API client; docs/protocol.md describes the exchange.
import { ITSELF, MEMBERS, classes, holders, kindOf, members } from "./members.mjs";
import { finish, urlsIn } from "./results.mjs";
import { values } from "./values.mjs";

/** @typedef {import("./values.mjs").Context["given"]} Given */

/** @type {any} */
let client;
/** Clients are made by the thousand, and all are alike. @type {import("./members.mjs").Kind | undefined} */
let clientKind;

/**
 * The items of a list, as fields that are named by their classes.
 * @param {unknown[]} items
 */
function byClass(items) {
  const fields = new Map();
  for (const [at, item] of items.entries()) {
    const name = classes(Object(item)).find((it) => it.name)?.name;
    fields.set(name && !fields.has(name) ? name : `${name ?? ""}#${at + 1}`, item);
  }
  return Object.fromEntries(fields);
}

/**
 * @param {object} service
 * @param {string} name
 */
function isGetter(service, name) {
  const holder = [...holders(service)].find((it) => Object.hasOwn(it, name));
  return Boolean(holder && Object.getOwnPropertyDescriptor(holder, name)?.get);
}

/**
 * Takes the steps from the client, and gives what they lead to and their keys.
 * @param {string[]} items
 * @param {Given} given
 */
async function follow(items, given) {
  let [reached, service] = [client, client];
  const path = [];
  while (items.length > 0) {
    const key = String(items.shift()).slice(1);
    // A function that a getter gives is called as a method of the getter's object.
    service = key.startsWith(ITSELF) ? service : reached;
    // The key of an overload goes on in brackets.
    const name = key.replace(/\(.*\)$/, "");
    const all = await values({ items, given, service });
    path.push(key);
    reached = key.startsWith(ITSELF) ? reached : service[name];
    if (typeof reached !== "function" || key.endsWith(MEMBERS) || isGetter(service, name)) continue;
    const method = reached;
    [reached] = await finish(() => Reflect.apply(method, service, all));
  }
  return { reached, path };
}

/** @param {any} thrown */
function message(thrown) {
  if (thrown instanceof Error || typeof thrown === "string") return String(thrown);
  return typeof thrown?.message === "string" ? thrown.message : "what was thrown is no Error";
}

/**
 * @param {string[]} items
 * @param {(base: string) => Promise<unknown>} build
 * @param {Given} given
 */
export async function answer([verb, ...items], build, given) {
  // The prelude has loaded what it needs from the adapter's folder by now.
  process.chdir(process.env.URLCONFORM_SCRATCH ?? "");
  try {
    if (verb === "new") {
      const made = await build(items[0]);
      client = Array.isArray(made) ? byClass(made) : made;
      clientKind ??= kindOf(client);
      return ["returned", clientKind.name, clientKind.origins.join("\n")];
    }
    if (verb === "given") {
      await given[Number(items[0])](items[1]);
      return ["returned", "", ""];
    }
    const { reached, path } = await follow(items, given);
    const { name, origins } = kindOf(reached);
    const more =
      verb === "list" ? [JSON.stringify(name ? members(reached, path) : [])] : urlsIn(reached);
    return ["returned", name, origins.join("\n"), ...more];
  } catch (thrown) {
    return ["raised", message(thrown)];
  }
}
