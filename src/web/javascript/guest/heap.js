// Writing down objects, and what has changed in one since it was last read. No getter is called for it.

import { classOf, headingOf, inspect } from "../../../javascript/runtime/inspect.js";
import { BLAME, HEAD, KEPT_ITEMS, SHAPE, VALUES, WATCH } from "../record.js";

/**
 * @typedef {{ id: number, shape?: unknown, values: unknown[] }} Entity As it was last written down.
 * @typedef {{ fields: string[], secrets: [string, (object: object) => unknown][] }} Declared A class's public and private fields.
 */

const LONGEST_TEXT = 200;
/** What the reader of a private field gives for an object that lacks it. */
export const ABSENT = Symbol();

/** The triples that the host has not had yet. @type {unknown[]} */
export const events = [];
/** @type {WeakMap<object, Entity & { kind: string, layout?: ReturnType<typeof layoutOf> }>} */
const entities = new WeakMap();
/** @type {WeakMap<object, Declared>} */
export const declarations = new WeakMap();
/** For each object, the class whose constructor made each field, and the one that is at work. @type {WeakMap<object, { makers: Map<string, string>, maker?: string }>} */
const origins = new WeakMap();
/** Seen, and not read yet. @type {object[]} */
const unread = [];
let lastId = 0;

export const newId = () => ++lastId;

/** @param {any} value @returns {import("../record.js").ObjectHead} */
function headOf(value) {
  if (typeof value === "function") return { kind: "statics", class: value.name };
  const name = classOf(value) ?? "Object";
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) return { kind: "array", class: name };
  if (value instanceof Map || value instanceof Set) return { kind: value instanceof Map ? "map" : "set", class: name };
  const made = Object.getPrototypeOf(value)?.constructor;
  const isOwn = name === "Object" || declarations.has(made) || origins.has(value) || String(made).includes(WATCH);
  if (isOwn) return { kind: "fields", class: name };
  const text =
    value instanceof Error ? headingOf(value) : value instanceof Date || value instanceof RegExp ? inspect(value) : "";
  return { kind: "opaque", class: name, text: text.toWellFormed() };
}

/** @param {object} value */
function entityOf(value) {
  let entity = entities.get(value);
  if (!entity) {
    const head = headOf(value);
    entity = { id: newId(), kind: head.kind, values: [] };
    entities.set(value, entity);
    events.push(entity.id, HEAD, head);
    unread.push(value);
  }
  return entity;
}

/** @param {unknown} value @returns {import("../record.js").Value} */
export function encode(value) {
  switch (typeof value) {
    case "object":
      return value && entityOf(value).id;
    case "string":
      return JSON.stringify(value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}…` : value);
    case "function":
      return `[${declarations.has(value) ? "class" : "function"}${value.name ? ` ${value.name}` : ""}]`;
    default:
      return typeof value === "bigint" ? `${value}n` : String(value);
  }
}

/** Writes down how an entity differs from before, and all objects that this brings into sight. @param {Entity} entity @param {unknown} shape @param {unknown[]} values @param {number} blame */
export function update(entity, shape, values, blame) {
  const before = entity.values;
  let hasChanged = shape !== entity.shape;
  if (hasChanged) events.push(entity.id, SHAPE, shape);
  for (let index = 0; index < values.length; index++) {
    if (values[index] === before[index] && index < before.length) continue;
    const value = encode(values[index]);
    events.push(entity.id, VALUES + index, value);
    hasChanged = true;
  }
  if (hasChanged) events.push(entity.id, BLAME, blame);
  entity.shape = shape;
  entity.values = values;
}

/** @param {number} blame */
export function readNew(blame) {
  while (unread.length > 0) read(/** @type {object} */ (unread.pop()), blame);
}

/** Reads an object again, if it has been seen. A class is always in sight. @param {any} value @param {number} blame */
export function read(value, blame) {
  const entity = typeof value === "function" ? entityOf(value) : entities.get(value);
  if (!entity || entity.kind === "opaque") return;
  if (entity.kind === "array")
    return update(entity, value.length, value.length > KEPT_ITEMS ? firstOf(value) : [...value], blame);
  if (entity.kind === "set") return update(entity, value.size, firstOf(value), blame);
  if (entity.kind === "map") return update(entity, value.size, firstOf(value).flat(), blame);
  const keys = Object.keys(value);
  const signature = keys.join("\0");
  if (entity.layout?.signature !== signature) entity.layout = layoutOf(value, keys.slice(0, KEPT_ITEMS), signature);
  const values = [];
  for (const reader of entity.layout.readers) values.push(reader(value));
  update(entity, entity.layout.shape, values, blame);
}

/** @param {Iterable<unknown>} items */
function firstOf(items) {
  if (Array.isArray(items)) return Array.prototype.slice.call(items, 0, KEPT_ITEMS);
  const first = [];
  for (const item of items) if (first.push(item) === KEPT_ITEMS) break;
  return first;
}

/** An object's classes, the base first. @param {any} value @returns {Function[]} */
function lineageOf(value) {
  if (typeof value === "function") return [value];
  const classes = [];
  for (let made = Object.getPrototypeOf(value)?.constructor; made?.prototype; made = Object.getPrototypeOf(made))
    classes.unshift(made);
  return classes;
}

/**
 * The class and the name of each field, and how to read it. It holds while the signature of the keys does.
 * @param {any} value @param {string[]} keys @param {string | undefined} signature
 */
function layoutOf(value, keys, signature) {
  const [lineage, origin] = [lineageOf(value), origins.get(value)];
  /** @type {[string, string][]} */
  const labels = [];
  /** @type {((object: any) => unknown)[]} */
  const readers = [];
  const makerOf = (/** @type {string} */ key) =>
    lineage.find((made) => declarations.get(made)?.fields.includes(key))?.name ??
    origin?.makers.get(key) ??
    origin?.maker;
  const makers = keys.map(makerOf);
  const classes = lineage.length > 0 ? lineage : [Object];
  for (const made of classes) {
    for (const [name, reader] of declarations.get(made)?.secrets ?? []) {
      if (reader(value) === ABSENT) {
        // It may yet come, and the keys would not tell. A static one belongs to the class alone.
        if (typeof value === "function" || reader(made) === ABSENT) signature = undefined;
        continue;
      }
      labels.push([made.name, name]);
      readers.push(reader);
    }
    for (const [index, key] of keys.entries()) {
      const isLeftOver = made === classes.at(-1) && !classes.some(({ name }) => name === makers[index]);
      const own = makers[index] === made.name || isLeftOver ? Object.getOwnPropertyDescriptor(value, key) : undefined;
      if (!own || !("value" in own) || labels.some(([, name]) => name === key)) continue;
      labels.push([made.name, key]);
      readers.push((object) => object[key]);
    }
  }
  return { shape: JSON.stringify(labels), readers, signature };
}

/** Notes that a class's constructor is at work on an object, or has finished with it. @param {object} value @param {string} maker @param {boolean} isDone */
export function construct(value, maker, isDone) {
  const origin = origins.get(value) ?? { makers: new Map(), maker };
  origins.set(value, origin);
  origin.maker = isDone ? undefined : maker;
  if (isDone) for (const key of Object.keys(value)) if (!origin.makers.has(key)) origin.makers.set(key, maker);
}
