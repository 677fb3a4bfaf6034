// Puts words in the reader's language.

import { readerLocale } from "./address.js";
import { OP_WORDS, WORDS } from "./words.js";

let spoken = readerLocale();

/** Follows the address to another language, and returns it. */
export function updateLocale() {
  return (spoken = readerLocale());
}

export function locale() {
  return spoken;
}

/** @typedef {{ en: string, zh: string }} Phrase */

/** @param {Phrase | string} phrase a string is the same in every language */
export function say(phrase) {
  return typeof phrase === "string" ? phrase : phrase[spoken];
}

/**
 * `{n}` is a value, and `{n|case|cases}` the word that agrees with it.
 * @param {keyof typeof WORDS} key
 * @param {Record<string, string | number>} values
 * @param {string} op what the words are about, where it has its own
 */
export function t(key, values = {}, op = "") {
  const pattern = (OP_WORDS[op]?.[key] ?? WORDS[key])[spoken === "en" ? 0 : 1];
  return pattern.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, name, one, many) => {
    if (one === undefined) return values[name].toLocaleString("en");
    return values[name] === 1 ? one : many;
  });
}

/** @param {string} clause */
export function sentence(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1) + t("stop");
}
