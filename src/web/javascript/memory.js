// Memory at one step, in the shape of the protocol's `Memory`.

import { KEPT_ITEMS, SHAPE } from "./record.js";

/**
 * @typedef {import("./history.js").History} History
 * @typedef {import("./history.js").Entity} Entity
 * @typedef {import("./history.js").Member} Member
 */

const SHOWN_FRAMES = 24;
const SHOWN_OBJECTS = 200;
/** Past this many, objects are not followed, and none is called garbage. */
const FOLLOWED_OBJECTS = 2000;

/** What is in sight at one step. */
class Sight {
  /** @type {Map<Entity, Member[]>} */
  #members = new Map();

  /** @param {History} history @param {number} step */
  constructor(history, step) {
    this.history = history;
    this.step = step;
    this.stack = history.stackAt(step);
    this.frames =
      this.stack.length > SHOWN_FRAMES ? [this.stack[0], ...this.stack.slice(1 - SHOWN_FRAMES)] : this.stack;
    this.statics = history.holders.filter((one) => !this.stack.includes(one) && this.membersOf(one).length > 0);
    this.objects = this.reach([...this.frames, ...this.statics]);
  }

  /** @param {Entity} entity */
  membersOf(entity) {
    const members = this.#members.get(entity) ?? this.history.membersAt(entity, this.step);
    this.#members.set(entity, members);
    return members;
  }

  /** @param {Entity} entity */
  hiddenItemsOf(entity) {
    const shape = this.history.cell(entity, SHAPE, this.step);
    return typeof shape === "number" ? Math.max(shape - KEPT_ITEMS, 0) : 0;
  }

  /** The objects that some holders lead to, the nearest first. @param {Entity[]} holders */
  reach(holders) {
    /** @type {Set<Entity>} */
    const found = new Set();
    /** @param {Entity} holder */
    const follow = (holder) => {
      for (const { value } of this.membersOf(holder))
        if (typeof value === "number") found.add(this.history.entity(value));
    };
    holders.forEach(follow);
    for (const object of found) if (found.size < FOLLOWED_OBJECTS) follow(object);
    return found;
  }

  /** Whether an object that is out of sight is surely out of the variables' reach. */
  isWhole() {
    const hidesObjects = (/** @type {Entity} */ one) =>
      this.hiddenItemsOf(one) > 0 && this.membersOf(one).some(({ value }) => typeof value === "number");
    return this.frames === this.stack && this.objects.size < FOLLOWED_OBJECTS && ![...this.objects].some(hidesObjects);
  }
}

/** Those that went out of sight, but for any that the run comes upon again: a closure or a caller still held those. @param {Sight} now @param {Sight} before */
function garbageOf(now, before) {
  if (!now.isWhole()) return [];
  const lost = [...before.objects].filter((object) => !now.objects.has(object));
  const held = lost.filter((object) => object.lastMentioned > now.step);
  const reached = now.reach(held);
  return lost.filter((object) => !held.includes(object) && !reached.has(object));
}

/** The rows of each array that is drawn as a grid. A row that is shared is left to arrows, which show that. @param {Sight} sight @param {Entity[]} objects */
function gridsOf(sight, objects) {
  /** @type {Map<Entity, Entity[]>} */
  const grids = new Map();
  const taken = new Set();
  const isArray = (/** @type {Entity | undefined} */ one) =>
    one?.head.kind === "array" && sight.hiddenItemsOf(one) === 0;
  for (const object of objects.filter(isArray)) {
    const rows = sight.membersOf(object).map(({ value }) => sight.history.entity(/** @type {number} */ (value)));
    const all = [object, ...rows];
    if (rows.length === 0 || new Set(all).size < all.length || !all.every((one) => isArray(one) && !taken.has(one)))
      continue;
    all.forEach((one) => taken.add(one));
    grids.set(object, rows);
  }
  return grids;
}

/** @param {import("./record.js").Routine} routine */
function titleOf({ kind, name, class: owner }) {
  if (kind === "file") return name;
  return kind === "constructor" ? `new ${name}()` : `${owner ? `${owner}.` : ""}${name}()`;
}

/** @param {History} history @param {number} step @param {number} since The step against which changes stand out. */
export function memoryAt(history, step, since = step - 1) {
  const now = new Sight(history, step);
  const before = since >= history.first ? new Sight(history, since) : undefined;

  /** @param {Entity} holder */
  const slotsOf = (holder, members = now.membersOf(holder)) => {
    const earlier = new Map(before?.membersOf(holder).map(({ key, value }) => [key, value]));
    return members.map(({ key, name, value }) => ({
      id: `${holder.id}:${key}`,
      name,
      declared_type: "",
      is_private: name.startsWith("#"),
      value:
        typeof value === "number"
          ? { kind: "reference", id: value, class: history.entity(value).head.class }
          : value === null
            ? { kind: "null" }
            : { kind: "plain", text: value },
      is_changed: !!before && earlier.get(key) !== value,
      can_watch: holder.head.kind !== "set" && holder.head.kind !== "map",
    }));
  };

  const garbage = before ? garbageOf(now, before) : [];
  const shown = [...now.objects, ...garbage].slice(0, SHOWN_OBJECTS).sort((one, other) => one.id - other.id);
  const grids = gridsOf(now, shown);
  const rows = new Set([...grids.values()].flat());

  /** @param {Entity} object */
  const bodyOf = (object) => {
    const [{ kind, text }, members] = [object.head, now.membersOf(object)];
    const grid = grids.get(object);
    if (grid) return { kind: "grid", rows: grid.map((row) => ({ id: row.id, cells: slotsOf(row) })) };
    if (kind === "opaque") return { kind, text };
    if (kind === "fields") {
      const classes = [...new Set(members.map((member) => member.class))];
      return {
        kind,
        groups: classes.map((name) => ({
          class: name,
          slots: slotsOf(
            object,
            members.filter((one) => one.class === name),
          ),
        })),
      };
    }
    const items = slotsOf(object);
    if (kind !== "map") return { kind: "items", items };
    return {
      kind: "entries",
      entries: items.flatMap((key, index) => (index % 2 === 0 ? [[key, items[index + 1]]] : [])),
    };
  };

  return {
    frames: now.frames.map((call) => ({
      title: titleOf(history.routineOf(call)),
      place: history.placeAt(step, call),
      slots: slotsOf(call),
    })),
    hidden_frames: now.stack.length - now.frames.length,
    statics: now.statics.map((holder) => ({
      class: history.routineOf(holder)?.name ?? holder.head.class,
      slots: slotsOf(holder),
    })),
    objects: shown
      .filter((object) => !rows.has(object))
      .map((object) => ({
        id: object.id,
        class: object.head.class,
        body: bodyOf(object),
        hidden_items: now.hiddenItemsOf(object),
        is_new: !!before && object.born > since,
        is_garbage: garbage.includes(object),
      })),
    hidden_objects: [...now.objects].slice(SHOWN_OBJECTS).filter((object) => !rows.has(object)).length,
  };
}
