// An API client with planted faults. The other languages have the same methods.
import { writeFileSync } from "node:fs";

const keepingSlash = (text) => encodeURIComponent(text).replaceAll("%2F", "/");

class Tags {
  constructor(send) {
    this._send = send;
  }

  get(name) {
    return this._send(`/tags/${encodeURIComponent(name)}`);
  }

  // Its request leaves only after it has returned.
  remove(name) {
    this._send(`/tags/${keepingSlash(name)}/remove`).catch(() => {});
  }

  search(text) {
    const value = encodeURIComponent(text).replaceAll("%26", "&");
    return this._send(`/tags?key=k3y-of-the-shop&q=${value}`);
  }

  /** @param {number} year */
  count(year) {
    return this._send(`/years/${year}`);
  }
}

export class Client {
  constructor(base) {
    this._send = async (target) => (await fetch(base + target)).text();
    this.tags = new Tags(this._send);
  }

  async export(name) {
    writeFileSync(name, await this._send(`/exports/${name}`));
  }

  elsewhere(name) {
    return fetch(`${process.env.ELSEWHERE}/${name}`);
  }

  whoami(name) {
    return this._send(`/${process.env.CLOUD_SECRET ?? "nobody"}/${keepingSlash(name)}`);
  }
}
