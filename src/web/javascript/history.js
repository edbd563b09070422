// A record as it was received, to be asked how things stood at any step.

import { BLAME, CALLER, HEAD, KEPT_ITEMS, SHAPE, STEP, VALUES } from "./record.js";

/**
 * @typedef {import("./record.js").Value} Value
 * @typedef {{ id: number, head: any, born: number, lastMentioned: number, cells: any[][] }} Entity
 * Each cell lists a step and the value from then on, in turn.
 * @typedef {{ key: string, name: string, class: string, value: Value }} Member
 */

/** The last of some ascending items whose key is at most a limit; -1 if none. @param {number} count @param {(index: number) => number} keyAt @param {number} limit */
export function lastUpTo(count, keyAt, limit) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export class History {
  /** @type {Map<number, Entity>} */
  entities = new Map();
  /** Of functions, in the order in which they began. @type {Entity[]} */
  calls = [];
  /** The calls that stand for files, and the classes. @type {Entity[]} */
  holders = [];
  /** For each step, its call, its site and how many times the program had written. @type {{ call: number, site: number, writes: number }[]} */
  steps = [];

  /** @param {Pick<import("./rewrite.js").Instrumenter, "routines" | "sites">} program @param {string} main @param {number} first */
  constructor({ routines, sites }, main, first) {
    this.routines = routines;
    this.sites = sites;
    this.main = main;
    this.first = first;
  }

  get last() {
    return this.first + this.steps.length - 1;
  }

  /** @param {any[]} events */
  take(events) {
    for (let index = 0; index + 2 < events.length; index += 3) {
      const [id, cell, value, step] = [events[index], events[index + 1], events[index + 2], this.last + 1];
      if (id === STEP) this.steps.push({ call: cell, site: this.entity(cell).cells[SHAPE].at(-1), writes: value });
      else if (cell === HEAD) this.#add({ id, head: value, born: step, lastMentioned: step, cells: [] });
      else (this.entity(id).cells[cell] ??= []).push(step, value);
      if (id !== STEP && cell >= VALUES && typeof value === "number") this.entity(value).lastMentioned = step;
    }
  }

  /** @param {Entity} entity */
  #add(entity) {
    this.entities.set(entity.id, entity);
    if (entity.head.kind === "statics" || this.routineOf(entity)?.kind === "file") this.holders.push(entity);
    else if (entity.head.kind === "call") this.calls.push(entity);
  }

  /** @param {number} id */
  entity(id) {
    return /** @type {Entity} */ (this.entities.get(id));
  }

  /** @param {Entity} call */
  routineOf(call) {
    return this.routines[call.head.routine];
  }

  /** @param {Entity} entity @param {number} cell @param {number} step */
  cell({ cells }, cell, step) {
    const changes = cells[cell] ?? [];
    return changes[2 * lastUpTo(changes.length / 2, (index) => changes[2 * index], step) + 1];
  }

  /** @param {number} step */
  callAt(step) {
    return this.entity(this.steps[step - this.first].call);
  }

  /** @param {number} step @param {Entity} [call] */
  placeAt(step, call = this.callAt(step)) {
    return (this.sites[this.cell(call, SHAPE, step)] ?? this.routineOf(call)).place;
  }

  /** @param {Entity} call @param {number} step */
  callerOf(call, step) {
    return this.entities.get(this.cell(call, CALLER, step));
  }

  /** The calls in progress, outermost first. The entry's file is always among them. @param {number} step */
  stackAt(step) {
    const stack = new Set([this.callAt(step)]);
    for (const call of stack) stack.add(this.callerOf(call, step) ?? call);
    const entry = this.holders.find((one) => one.born <= step && this.routineOf(one)?.name === this.main);
    return [...(entry ? stack.add(entry) : stack)].reverse();
  }

  /** An entity's variables, fields or items. Each has a key that stays the same. @param {Entity} entity @param {number} step @returns {Member[]} */
  membersAt(entity, step) {
    return this.#labelsAt(entity, step).map(([owner, name, key], index) => ({
      key,
      name,
      class: owner,
      value: this.cell(entity, VALUES + index, step),
    }));
  }

  /** @param {Entity} entity @param {number} step @returns {string[][]} */
  #labelsAt(entity, step) {
    const [{ kind }, shape] = [entity.head, this.cell(entity, SHAPE, step)];
    if (shape === undefined) return [];
    if (kind === "call") return this.sites[shape].names.map((name) => ["", name, name]);
    if (typeof shape === "string") {
      return JSON.parse(shape).map((/** @type {string[]} */ [owner, name]) => [
        owner,
        name,
        name.startsWith("#") ? `${owner}.${name}` : name,
      ]);
    }
    const length = Math.min(shape, KEPT_ITEMS) * (kind === "map" ? 2 : 1);
    return Array.from({ length }, (_, index) => ["", kind === "array" ? String(index) : "", String(index)]);
  }

  /** The step whose line last changed a slot, up to a step; undefined if the record has none. @param {string} slot @param {number} step */
  lastChange(slot, step) {
    const [, id, key] = /^(\d+):([^]*)$/.exec(slot) ?? [];
    const entity = this.entities.get(Number(id));
    if (!entity) return undefined;
    /** @param {number} when */
    const valueAt = (when) => {
      const index = this.#labelsAt(entity, when).findIndex((label) => label[2] === key);
      return index < 0 ? undefined : this.cell(entity, VALUES + index, when);
    };
    const [value, changes] = [valueAt(step), entity.cells[BLAME] ?? []];
    for (let index = changes.length - 2; index >= 0 && value !== undefined; index -= 2) {
      const when = changes[index];
      // Of the changes that show at one step, the first is the one made by the line that ran longest ago.
      if (when > step || when <= this.first || changes[index - 2] === when || valueAt(when - 1) === value) continue;
      return Math.max(changes[index + 1], this.first);
    }
    return undefined;
  }

  /** @param {any} motion The protocol's `Motion`. @param {number} from */
  move(motion, from) {
    if (motion.to === "last") return this.last;
    if (motion.to === "step") return Math.min(Math.max(motion.number, this.first), this.last);
    if (motion.to === "last_change") return this.lastChange(motion.slot, from) ?? from;
    const calls = new Set(this.stackAt(from));
    if (motion.to === "out") calls.delete(this.callAt(from));
    /** @param {number} step */
    const isBreakpoint = (step) => {
      const { path, line } = this.sites[this.steps[step - this.first].site].place;
      return motion.places.some((/** @type {any} */ place) => place.line === line && place.path === path);
    };
    const [direction, end] = motion.backwards ? [-1, this.first] : [1, this.last];
    for (let step = from; step !== end;) {
      step += direction;
      if (motion.to === "into" || (motion.to === "breakpoint" ? isBreakpoint(step) : calls.has(this.callAt(step))))
        return step;
    }
    return end;
  }
}
