// Node's EventEmitter.

/** @typedef {((...values: any[]) => unknown) & { listener?: Function }} Listener */

export class EventEmitter {
  /** @type {Map<unknown, Listener[]>} */
  #listeners = new Map();

  /** @param {unknown} event */
  listeners(event) {
    return this.#listeners.get(event) ?? [];
  }

  /** @param {unknown} event */
  listenerCount(event) {
    return this.listeners(event).length;
  }

  /** @param {unknown} event @param {Listener} listener */
  on(event, listener) {
    this.#listeners.set(event, [...this.listeners(event), listener]);
    return this;
  }

  /** @param {unknown} event @param {Listener} listener */
  addListener(event, listener) {
    return this.on(event, listener);
  }

  /** @param {unknown} event @param {Listener} listener */
  once(event, listener) {
    /** @type {Listener} */
    const single = (...values) => listener.apply(this.off(event, single), values);
    return this.on(event, Object.assign(single, { listener }));
  }

  /** @param {unknown} event @param {Listener} listener */
  off(event, listener) {
    const all = this.listeners(event);
    const last = all.findLastIndex((one) => one === listener || one.listener === listener);
    if (last >= 0) this.#listeners.set(event, all.toSpliced(last, 1));
    return this;
  }

  /** @param {unknown} event @param {Listener} listener */
  removeListener(event, listener) {
    return this.off(event, listener);
  }

  /** @param {unknown} [event] */
  removeAllListeners(event) {
    if (event === undefined) this.#listeners.clear();
    this.#listeners.delete(event);
    return this;
  }

  setMaxListeners() {
    return this;
  }

  /** @param {unknown} event @param {unknown[]} values */
  emit(event, ...values) {
    const listeners = this.listeners(event);
    if (event === "error" && listeners.length === 0) throw values[0];
    for (const listener of listeners) listener.apply(this, values);
    return listeners.length > 0;
  }
}

/** The events of a name, for `for await`, until another event ends them. @param {EventEmitter} emitter @param {string} event @param {string} ending */
export function eventsOf(emitter, event, ending) {
  /** @type {IteratorResult<unknown>[]} */
  const unread = [];
  /** @type {((result: IteratorResult<unknown>) => void)[]} */
  const waiting = [];
  const over = { done: true, value: undefined };
  let isOver = false;
  /** @param {unknown} value */
  const take = (value) => (waiting.shift() ?? ((result) => unread.push(result)))({ done: false, value });
  const finish = () => {
    isOver = true;
    emitter.off(event, take);
    waiting.splice(0).forEach((resolve) => resolve(over));
    return Promise.resolve(over);
  };
  emitter.on(event, take).on(ending, finish);
  return {
    next: () =>
      new Promise((resolve) => (unread.length > 0 || isOver ? resolve(unread.shift() ?? over) : waiting.push(resolve))),
    return: finish,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
