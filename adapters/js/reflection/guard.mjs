// Refuses every connection but one to the recorder, and every child process that a call starts.
import childProcess from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";

export const RECORDER = process.env.URLCONFORM_RECORDER;

/** @type {string[]} */
export const refused = [];

/** @param {string} name */
function refusal(name) {
  refused.push(name);
  return Object.assign(new Error(`urlconform refused ${name}`), { code: "EACCES" });
}

/**
 * @param {any} owner
 * @param {RegExp} names
 * @param {(first: unknown) => string | undefined} forbidden names what a call would reach
 */
function refuse(owner, names, forbidden) {
  for (const name of Object.getOwnPropertyNames(owner).filter((name) => names.test(name))) {
    const original = owner[name];
    owner[name] = function (/** @type {unknown[]} */ ...given) {
      const reached = forbidden(given[0]);
      if (reached) throw refusal(reached);
      return original.apply(this, given);
    };
  }
}

if (RECORDER) {
  process.env.HOME = process.env.URLCONFORM_HOME;
  const connect = net.Socket.prototype.connect;
  net.Socket.prototype.connect = function (/** @type {any[]} */ ...given) {
    const [first, second] = Array.isArray(given[0]) ? given[0] : given;
    const { host, port, path } = typeof first === "object" ? first : { port: first, host: second };
    const name = path
      ? "a local socket"
      : `${typeof host === "string" ? host : "localhost"}:${port}`;
    if (name === RECORDER) return Reflect.apply(connect, this, given);
    const error = refusal(name);
    // Callers add their listeners after this returns.
    Object.assign(this, { connecting: true });
    setImmediate(() => this.destroy(error));
    return this;
  };
  const resolvers = [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype];
  for (const owner of resolvers) {
    refuse(owner, /^(lookup|resolve|reverse)/, (host) =>
      host === "127.0.0.1" ? undefined : `${host}`,
    );
  }
  refuse(dgram.Socket.prototype, /^(send|connect)$/, () => "a UDP socket");
  // A client's stray error must not end the process, since other methods are still to be called.
  process.on("uncaughtException", () => {});
}

let hasEntered = false;

/** Leaves the adapter's folder, once the prelude has loaded what it needs from there. */
export function enterScratch() {
  process.chdir(process.env.URLCONFORM_SCRATCH ?? "");
  if (hasEntered) return;
  hasEntered = true;
  refuse(childProcess, /^(spawn|exec|fork)/, () => "a child process");
  refuse(childProcess.ChildProcess.prototype, /^spawn$/, () => "a child process");
  syncBuiltinESMExports();
}
