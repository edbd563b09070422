// The format of a record, which is written inside QuickJS and read outside.
//
// It is a flat list of triples. Most are a change, `entity, cell, value`, that shows from the next step on. An entity is
// an object or a call. A value is an entity's number, null, or text.

/** The global through which a rewritten program reaches its watchers, and the variable that holds each call. */
export const WATCH = "$$watch";
export const CALL = "$$call";

/** In place of an entity: `STEP, call, how many times the program has written`. */
export const STEP = 0;

/** What never changes: a {@link Head}. */
export const HEAD = 0;
/** A call's site; a collection's size; the class and the name of each of an object's fields. */
export const SHAPE = 1;
/** The step whose line made the changes that come with this one. */
export const BLAME = 2;
export const CALLER = 3;
/** A call's `[hasThrown, value]`; with no value, it returned nothing. */
export const OUTCOME = 4;
/** Variables, fields or items go from here on. A Map's keys and values alternate. */
export const VALUES = 5;

export const KEPT_STEPS = 100_000;
export const KEPT_ITEMS = 100;

/**
 * @typedef {number | string | null} Value
 * @typedef {{ kind: "fields" | "statics" | "array" | "set" | "map" | "opaque", class: string, text?: string }} ObjectHead
 * @typedef {{ kind: "call", class: string, routine: number, arguments: Value[], isSuper: boolean }} CallHead `class` is that of `this`.
 * @typedef {ObjectHead | CallHead} Head
 *
 * @typedef {object} Routine A function, a method, or a whole file.
 * @property {"file" | "function" | "method" | "constructor"} kind
 * @property {string} name
 * @property {string} class
 * @property {string[]} parameters
 * @property {import("../../javascript/runtime/host.js").Place} place
 * @property {boolean} writesOutside Whether it may assign to another call's variable.
 * @property {boolean} callsSuper
 *
 * @typedef {{ place: Routine["place"], names: string[] }} Site A line that is a step, and the variables in sight there.
 */
