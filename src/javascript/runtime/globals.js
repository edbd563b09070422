// Node's globals, with chance and time that a run can repeat.

import { now, timing } from "./clock.js";
import { console } from "./console.js";
import { lack, lackMembers, run } from "./host.js";
import { iterated } from "./inspect.js";
import { process } from "./process.js";

const LACKING =
  "Buffer Intl URL URLSearchParams TextEncoder TextDecoder AbortController AbortSignal Blob Event EventTarget " +
  "FormData Headers Request Response MessageChannel ReadableStream WritableStream WebAssembly crypto fetch";

/** Sets members as the language's own are: not enumerable. @param {object} owner @param {object} members */
export function define(owner, members) {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}

/** A counter through MurmurHash3's finalizer. @param {number} seed */
export function randomFrom(seed) {
  let counter = seed | 0;
  const draw = () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  return function random() {
    run.isRepeatable = false;
    return (draw() * 2 ** 21 + (draw() >>> 11)) / 2 ** 53;
  };
}

function virtualDate() {
  const millis = () => run.clock + Math.floor(now());
  const virtual = new Proxy(Date, {
    construct: (Real, values, target) => Reflect.construct(Real, values.length > 0 ? values : [millis()], target),
    apply: (Real) => String(new Real(millis())),
  });
  define(Date, { now: millis });
  define(Date.prototype, { constructor: virtual });
  return virtual;
}

/** A dictionary's order: by letters, then accents, then lower case first. @this {string} @param {unknown} other @param {unknown} [_locale] @param {object} [options] */
function localeCompare(other, _locale, options) {
  if (options) lack("localeCompare(…, options)");
  /** @param {unknown} value */
  const keys = (value) => {
    const text = String(value).normalize("NFD");
    const swapped = text.replace(/\p{L}/gu, (letter) => (letter === letter.toLowerCase() ? "0" : "1"));
    return [text.toLowerCase().replace(/\p{M}/gu, ""), text.toLowerCase(), swapped];
  };
  const theirs = keys(other);
  return keys(this).reduce(
    (order, key, level) => order || Number(key > theirs[level]) - Number(key < theirs[level]),
    0,
  );
}

/** @param {any} value @param {Map<object, unknown>} copies @returns {unknown} */
function clone(value, copies) {
  if (typeof value === "function" || typeof value === "symbol")
    throw new TypeError(`${String(value)} could not be cloned.`);
  if (Object(value) !== value) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp || value instanceof Error || ArrayBuffer.isView(value))
    lack(`structuredClone(${value.constructor.name})`);
  /** @type {any} */
  const copy =
    value instanceof Map
      ? new Map()
      : value instanceof Set
        ? new Set()
        : Array.isArray(value)
          ? Array(value.length)
          : {};
  copies.set(value, copy);
  if (value instanceof Map) value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
  else if (value instanceof Set) value.forEach((item) => copy.add(clone(item, copies)));
  else for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

/** @param {any} prototype */
function rememberIterators(prototype) {
  for (const name of ["keys", "values", "entries"]) {
    const real = prototype[name];
    /** @this {object} */
    function remembering() {
      const iterator = real.call(this);
      iterated.set(iterator, { [name]: () => [...real.call(this)] }[name]);
      return iterator;
    }
    define(prototype, { [name]: remembering });
  }
}

export function installGlobals() {
  process.argv.push(`/${run.main}`);
  define(globalThis, {
    ...timing,
    console,
    process,
    global: globalThis,
    Date: virtualDate(),
    performance: { now },
    structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
  });
  define(Math, { random: randomFrom(run.seed) });
  define(String.prototype, { localeCompare });
  [Map.prototype, Set.prototype].forEach(rememberIterators);
  lackMembers(globalThis, "", LACKING);
  // QuickJS has these, but heeds no locale, and would print other text than Node.
  lackMembers(Number.prototype, "Number.", "toLocaleString");
  lackMembers(Date.prototype, "Date.", "toLocaleString toLocaleDateString toLocaleTimeString");
}
