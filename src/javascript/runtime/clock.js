// Timers on a virtual clock, which jumps to the next one instead of waiting.

import { run } from "./host.js";

/** Each reading takes this long, so that a loop that watches the clock ends. */
const READING_MILLIS = 1 / 64;

let elapsed = 0;
let lastId = 0;
/** By when they are due, the first one last. @type {Timeout[]} */
const timers = [];
/** @type {(() => void)[]} */
export const ticks = [];

/** Milliseconds since the run began. */
export function now() {
  run.isRepeatable = false;
  return (elapsed += READING_MILLIS);
}

class Timeout {
  id = ++lastId;
  due = 0;
  isAwaited = true;

  /** @param {Function} callback @param {unknown[]} values @param {number} delay @param {boolean} repeats */
  constructor(callback, values, delay, repeats) {
    if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function.');
    this.action = () => callback.apply(this, values);
    this.delay = delay;
    this.repeats = repeats;
    this.refresh();
  }

  refresh() {
    if (this.due > 0) clear(this);
    this.due = Math.floor(elapsed) + this.delay;
    timers.splice(timers.findLastIndex((timer) => timer.due > this.due) + 1, 0, this);
    return this;
  }

  ref() {
    return Object.assign(this, { isAwaited: true });
  }

  unref() {
    return Object.assign(this, { isAwaited: false });
  }

  [Symbol.toPrimitive]() {
    return this.id;
  }
}

/** @param {unknown} timer */
function clear(timer) {
  const id = Number(timer);
  const index = timers.findLastIndex((one) => one.id === id);
  if (index >= 0) timers.splice(index, 1);
}

/** @param {boolean} repeats @returns {(callback: Function, delay?: unknown, ...values: unknown[]) => Timeout} */
const setter =
  (repeats) =>
  (callback, delay, ...values) =>
    new Timeout(
      callback,
      values,
      Number(delay) >= 1 && Number(delay) < 2 ** 31 ? Math.trunc(Number(delay)) : 1,
      repeats,
    );

export const timing = {
  setTimeout: setter(false),
  setInterval: setter(true),
  /** @param {Function} callback @param {unknown[]} values */
  setImmediate: (callback, ...values) => new Timeout(callback, values, 1, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export const elapsedMillis = () => elapsed;

/** When the next timer is due; never, if none keeps the program alive. */
export const nextDue = () => (timers.some((timer) => timer.isAwaited) ? timers[timers.length - 1].due : Infinity);

export function fireTimer() {
  const timer = /** @type {Timeout} */ (timers.pop());
  elapsed = Math.max(elapsed, timer.due);
  if (timer.repeats) timer.refresh();
  timer.action();
}
