// The modules that a program may import besides its own files.

import { timing } from "./clock.js";
import { console, format } from "./console.js";
import { EventEmitter } from "./events.js";
import { lack, write } from "./host.js";
import { chunkOf, readAll } from "./input.js";
import { inspect } from "./inspect.js";
import { process } from "./process.js";
import { promptSync, readline, readlinePromises, readlineSync } from "./readline.js";

/** A module of which we have a part. Calling any other member is our gap. @param {string} name @param {object} members */
function partOf(name, members) {
  return new Proxy(members, {
    get(_, key) {
      if (key in members || typeof key === "symbol" || ["then", "__esModule", "default"].includes(key))
        return Reflect.get(members, key);
      const absent = () => lack(`${name}.${key}`);
      return new Proxy(function () {}, { get: absent, apply: absent, construct: absent });
    },
  });
}

const fs = {
  /** @param {unknown} file @param {any} [options] */
  readFileSync(file, options) {
    if (file !== 0 && file !== "/dev/stdin") lack(`fs.readFileSync(${inspect(file)})`);
    return chunkOf(readAll(), typeof options === "string" ? options : options?.encoding);
  },
  /** @param {unknown} file @param {unknown} text */
  writeSync: (file, text) => (file === 1 || file === 2 ? write(file === 2, String(text)) : lack("fs.writeSync")),
};

/** @param {Function} action */
function promisify(action) {
  if (action === timing.setTimeout) return pause;
  /** @this {unknown} @param {unknown[]} values */
  return function (...values) {
    return new Promise((resolve, reject) => {
      // Unlike other callbacks, that of `question` is given no error.
      if (/^(bound )?question$/.test(action.name)) action.call(this, ...values, resolve);
      else
        action.call(this, ...values, (/** @type {unknown} */ error, /** @type {unknown} */ value) =>
          error ? reject(error) : resolve(value),
        );
    });
  };
}

/** @param {number} [delay] @param {unknown} [value] */
const pause = (delay, value) => new Promise((resolve) => timing.setTimeout(resolve, delay, value));

const parts = {
  fs,
  readline,
  "readline/promises": readlinePromises,
  "readline-sync": readlineSync,
  timers: timing,
  "timers/promises": { setTimeout: pause },
  util: { inspect, format, promisify },
  os: { EOL: "\n" },
};

/** By name, without `node:`. @type {Map<string, object>} */
export const builtins = new Map(
  Object.entries({
    console,
    process,
    events: Object.assign(EventEmitter, { EventEmitter }),
    "prompt-sync": promptSync,
  }),
);

/** @param {string} name @param {object} members */
export const addBuiltin = (name, members) => builtins.set(name, partOf(name, members));

for (const [name, members] of Object.entries(parts)) addBuiltin(name, members);
