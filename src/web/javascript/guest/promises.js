// Noticing rejections that nobody handles, which this build of QuickJS does not report.
//
// An async function cannot see its own promise, so rejections are counted by reason: one up for each promise that is
// rejected, and one down for each of those that is awaited or given a `then`. Both of these read its `constructor`.

import { define } from "../../../javascript/runtime/globals.js";
import { ticks } from "../../../javascript/runtime/clock.js";

const Real = Promise;
const { then } = Real.prototype;
/** @type {Map<unknown, number>} */
const unhandled = new Map();
const handled = new WeakSet();
let isSpying = false;

/** @param {unknown} reason @param {number} change */
function count(reason, change) {
  const total = (unhandled.get(reason) ?? 0) + change;
  if (total === 0) unhandled.delete(reason);
  else unhandled.set(reason, total);
}

/** @template {Promise<unknown>} P @param {P} promise @param {number} change */
function spy(promise, change) {
  isSpying = true;
  then.call(promise, undefined, (reason) => count(reason, change));
  isSpying = false;
  return promise;
}

/** @param {unknown} reason */
export function asyncThrew(reason) {
  count(reason, 1);
  return reason;
}

export function watchPromises() {
  /** Every promise but an async function's is made through it: by `new`, by a static method, or by `then`. */
  const Watched = new Proxy(Real, {
    construct: (_, values, target) => spy(Reflect.construct(Real, values, target), 1),
  });
  Object.defineProperty(Real.prototype, "constructor", {
    get() {
      if (isSpying || !(this instanceof Real)) return Real;
      if (!handled.has(this)) handled.add(spy(this, -1));
      // `await` takes a longer way round unless it finds the real one.
      return Real;
    },
    set(value) {
      define(this, { constructor: value });
    },
  });
  Object.defineProperty(Real, Symbol.species, {
    get() {
      return isSpying ? Real : this === Real ? Watched : this;
    },
  });
  const { resolve } = Real;
  define(Real, {
    /** @this {unknown} @param {unknown} value */
    resolve(value) {
      isSpying = true;
      const isSame = value instanceof Real && value.constructor === Real;
      isSpying = false;
      return isSame ? value : Reflect.apply(resolve, this, [value]);
    },
  });
  define(globalThis, { Promise: Watched });
}

/** @param {Map<unknown, unknown>} rejections */
export function reportUnhandled(rejections) {
  if (ticks.length > 0) return;
  for (const [reason, total] of unhandled) if (total > 0) rejections.set({}, reason);
  unhandled.clear();
}
