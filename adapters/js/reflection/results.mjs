// Waits for what a call does, and reads its result.
import { setImmediate, setTimeout } from "node:timers/promises";
import { kindOf } from "./members.mjs";

const [MOST_URLS, URL_DEPTH] = [16, 3];

/** Until its code has loaded, a fetch holds no resource by which it could be noticed. */
const fetches = new Set();
if (process.env.URLCONFORM_SCRATCH) {
  const { fetch } = globalThis;
  globalThis.fetch = (...given) => {
    const response = fetch(...given).finally(() => fetches.delete(response));
    fetches.add(response);
    return response;
  };
}

/**
 * Some clients return their errors, as in `{ data: null, error }`.
 * @param {any} result
 */
function unlessFailed(result) {
  const { value } = Object.getOwnPropertyDescriptor(Object(result), "error") ?? {};
  if (value instanceof Error) throw value;
  return result;
}

/**
 * The first value of an RxJS observable, which does nothing until it has a subscriber.
 * @param {any} observable
 */
const first = (observable) =>
  new Promise((next, error) => observable.subscribe({ next, error, complete: next }));

/**
 * Makes a lazy result send its first request, and waits for one that is sent without a promise.
 * The result comes in a list, so that it is not awaited again.
 * @param {() => any} call
 */
export async function finish(call) {
  const busy = () => /** @type {any} */ (process).getActiveResourcesInfo().length;
  const before = busy();
  const result = call();
  if (typeof result?.then === "function") {
    const value = unlessFailed(await result);
    // A query builder sends when it is awaited, and has further methods.
    const isMere = result instanceof Promise || kindOf(value).name || urlsIn(value).size > 0;
    return [isMere ? value : result];
  }
  // A proxy may throw when it is asked for a property that it lacks.
  const has = (/** @type {PropertyKey} */ key) => key in Object(result);
  if (has(Symbol.asyncIterator)) return [void (await result[Symbol.asyncIterator]().next())];
  if (has("@@observable")) return [await first(result)];
  await setImmediate();
  await Promise.allSettled(fetches);
  for (let waited = 0; waited < 200 && busy() > before; waited++) await setTimeout(1);
  return [unlessFailed(result)];
}

/**
 * The URLs that a result is, or holds in its public data. No getter runs.
 * @param {unknown} result
 * @param {Set<string>} found
 */
export function urlsIn(result, depth = 0, found = new Set()) {
  if (found.size >= MOST_URLS) return found;
  if (typeof result === "string" || result instanceof URL) {
    if (String(result).includes("://")) found.add(String(result));
  } else if (typeof result === "object" && result && depth < URL_DEPTH) {
    for (const name of ArrayBuffer.isView(result) ? [] : Object.keys(result)) {
      if (name.startsWith("_")) continue;
      urlsIn(Object.getOwnPropertyDescriptor(result, name)?.value, depth + 1, found);
    }
  }
  return found;
}
