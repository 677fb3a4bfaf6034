// Names and refuses each connection that is not to the recorder; the kernel would name none.
// In the sandbox, a name on port 80 or 443 leads to the recorder.
import dgram from "node:dgram";
import dns from "node:dns";
import { appendFileSync, readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import tls from "node:tls";

const RECORDER = process.env.URLCONFORM_RECORDER?.split(" ");
const { URLCONFORM_AUTHORITY: AUTHORITY, URLCONFORM_PROXY: PROXY = "" } = process.env;
const WEB_NAME = /^(?!localhost:)([\w.-]*\.)?[a-z][\w-]*\.?:(80|443)$/i;

/** @param {string} name */
function refusal(name) {
  appendFileSync(process.env.URLCONFORM_NOTES ?? "", `urlconform refused ${name}\n`);
  return Object.assign(new Error(`urlconform refused ${name}`), { code: "EACCES" });
}

/**
 * @param {any} owner
 * @param {RegExp} names
 * @param {(given: unknown[]) => string | undefined} forbidden names what a call would reach
 */
function refuse(owner, names, forbidden) {
  for (const name of Object.getOwnPropertyNames(owner).filter((name) => names.test(name))) {
    const original = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...given) {
      const reached = forbidden(given);
      if (reached) throw refusal(reached);
      return original.apply(this, given);
    };
  }
}

/** @param {string} path of the certificate that is trusted in place of all others */
function trust(path) {
  const [create, ca] = [tls.createSecureContext, readFileSync(path)];
  tls.createSecureContext = (options) => create({ ...options, ca });
}

if (AUTHORITY) {
  trust(AUTHORITY);
  // Some libraries write a target differently for a proxy, and here they need none.
  for (const name of Object.keys(process.env)) {
    if (/^(https?|all)_proxy$/i.test(name)) delete process.env[name];
  }
}
if (process.env.URLCONFORM_HOME) process.env.HOME = process.env.URLCONFORM_HOME;
if (RECORDER) {
  const connect = net.Socket.prototype.connect;
  net.Socket.prototype.connect = function (/** @type {any[]} */ ...given) {
    const [first, second] = Array.isArray(given[0]) ? given[0] : given;
    const { host, port, path } = typeof first === "object" ? first : { port: first, host: second };
    const name = path || `${typeof host === "string" ? host : "localhost"}:${port}`;
    if (RECORDER.includes(name)) return Reflect.apply(connect, this, given);
    if (AUTHORITY && WEB_NAME.test(name)) {
      const [host, port] = PROXY.split(":");
      const options = { ...(typeof first === "object" ? first : {}), host, port: Number(port) };
      return Reflect.apply(connect, this, [
        options,
        given.flat().find((it) => typeof it === "function"),
      ]);
    }
    const error = refusal(name);
    // Callers add their listeners after this returns.
    Object.assign(this, { connecting: true });
    setImmediate(() => this.destroy(error));
    return this;
  };
  const resolvers = [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype];
  for (const owner of resolvers) {
    refuse(owner, /^(lookup|resolve|reverse)/, ([host]) =>
      ["127.0.0.1", "0.0.0.0", "localhost"].includes(`${host}`) ? undefined : `${host}`,
    );
  }
  refuse(dgram.Socket.prototype, /^(send|connect)$/, (given) => {
    const at = given.map((it) => typeof it).lastIndexOf("number");
    return `${typeof given[at + 1] === "string" ? given[at + 1] : "localhost"}:${given[at]}`;
  });
  syncBuiltinESMExports();
  // A client's stray error must not end the process, since other methods are still to be called.
  process.on("uncaughtException", () => {});
}
