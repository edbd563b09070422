// Standard input: read at once, or handed to whoever listens.

import { EventEmitter, eventsOf } from "./events.js";
import { lackMembers, run } from "./host.js";

/** What has come and nobody has taken. */
let unread = "";
let hasEnded = false;

/** Waits for more; false at the end. */
function fill() {
  const text = hasEnded ? undefined : run.host.read();
  unread += text ?? "";
  hasEnded = text === undefined;
  return !hasEnded;
}

/** @param {number} length */
function take(length) {
  const text = unread.slice(0, length);
  unread = unread.slice(length);
  return text;
}

export const hasLine = () => unread.includes("\n");

/** Without its line break; null at the end. */
export function readLine() {
  while (!hasLine() && fill());
  return unread ? take(unread.indexOf("\n") + 1 || unread.length).replace(/\r?\n$/, "") : null;
}

export function readAll() {
  while (fill());
  return take(unread.length);
}

/** Stands for a Buffer, of which programs want the text. */
class Chunk {
  #text;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  toString() {
    return this.#text;
  }
}
lackMembers(Chunk.prototype, "Buffer.", "length slice subarray indexOf includes equals toJSON at 0");

/** @param {string} text @param {unknown} encoding */
export const chunkOf = (text, encoding) => (encoding ? text : new Chunk(text));

class Stdin extends EventEmitter {
  fd = 0;
  /** @type {string | undefined} */
  encoding;
  /** Unset until the program listens, pauses or resumes. @type {boolean | undefined} */
  isFlowing;
  isClosed = false;
  /** The open `readline` interfaces. @type {{ isWaiting(): boolean, receive(line: string): void, close(): void }[]} */
  readers = [];

  /** @param {unknown} event @param {import("./events.js").Listener} listener */
  on(event, listener) {
    if (event === "data" || event === "readable") this.isFlowing ??= true;
    return super.on(event, listener);
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    return Object.assign(this, { encoding });
  }

  resume() {
    return Object.assign(this, { isFlowing: true });
  }

  pause() {
    return Object.assign(this, { isFlowing: false });
  }

  destroy() {
    return Object.assign(this, { isClosed: true });
  }

  read() {
    return unread ? chunkOf(take(unread.length), this.encoding) : null;
  }

  [Symbol.asyncIterator]() {
    return eventsOf(this, "data", "end");
  }
}
lackMembers(Stdin.prototype, "process.stdin.", "setRawMode pipe ref unref");

export const stdin = new Stdin();

export const isOpen = () => !!stdin.isFlowing && !stdin.isClosed;

/** Whether input that came now would be heard. */
export const isAwaited = () => isOpen() && (stdin.readers.length === 0 || stdin.readers.some((one) => one.isWaiting()));

/** Hands on the next of the input, or its end. */
export function deliver() {
  const readers = [...stdin.readers];
  const line = readers.length > 0 ? readLine() : null;
  if (line !== null) return readers.forEach((reader) => reader.receive(line));
  if (unread || fill()) {
    const text = unread;
    stdin.emit("readable");
    unread = "";
    return void stdin.emit("data", chunkOf(text, stdin.encoding));
  }
  stdin.isClosed = true;
  readers.forEach((reader) => reader.close());
  stdin.emit("end");
  stdin.emit("close");
}
