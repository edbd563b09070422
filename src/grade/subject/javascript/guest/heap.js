// Values and objects, between the program and JSON. Objects are numbered as they are first met.

/** @typedef {{ type: any, doors: import("./units.js").Door[] } | undefined} Class */

const MOST_ITEMS = 10_000;

/** What its getters give, but for objects. @param {any} object */
function gotten(object) {
  const names = new Set();
  for (let owner = object; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) if (get) names.add(name);
  }
  return [...names].flatMap((name) => {
    try {
      const value = object[name];
      return Object(value) === value ? [] : [[name, value]];
    } catch {
      return [];
    }
  });
}

export class Heap {
  /** @type {any[]} */
  objects = [];
  /** @type {Map<unknown, number>} */
  #handles = new Map();
  #classes;
  #hidesState;

  /**
   * @param {Class[]} classes In the outline's order.
   * @param {boolean} hidesState Whether getters are to be read as fields. Otherwise none ever runs.
   */
  constructor(classes, hidesState) {
    this.#hidesState = hidesState;
    this.#classes = classes;
  }

  /** @param {unknown} value */
  write(value) {
    if (value === undefined) return "void";
    if (value === null) return "null";
    if (typeof value === "boolean") return { bool: value };
    if (typeof value === "string") return { text: value.toWellFormed() };
    if (typeof value === "number" || typeof value === "bigint") return { number: String(value) };
    if (!this.#handles.has(value)) this.#handles.set(value, this.objects.push(value) - 1);
    return { object: this.#handles.get(value) };
  }

  /** @param {any} json @returns {unknown} */
  read(json) {
    if (typeof json === "string") return json === "null" ? null : undefined;
    if (json.list) return json.list.map((/** @type {unknown} */ item) => this.read(item));
    if (json.record)
      return Object.fromEntries(json.record.map((/** @type {any} */ [key, item]) => [key, this.read(item)]));
    return json.number ? Number(json.number) : (json.bool ?? json.text ?? this.objects[json.object]);
  }

  /** The nearest of the program's classes, or -1. @param {unknown} object */
  classOf(object) {
    for (let above = Object.getPrototypeOf(object); above; above = Object.getPrototypeOf(above)) {
      const index = this.#classes.findIndex((one) => one?.type.prototype === above);
      if (index >= 0) return index;
    }
    return -1;
  }

  /** Parents' come first, since they were declared first. @param {any} object */
  #doorsOf(object) {
    return Object(object) === object
      ? this.#classes.flatMap((one) => one?.doors ?? []).filter(([, has]) => has(object))
      : [];
  }

  /** @param {any} object */
  fieldsOf(object) {
    const hidden = this.#doorsOf(object).map(([name, , get]) => [name, get(object)]);
    const shown = Object.entries(Object.getOwnPropertyDescriptors(object))
      .filter(([, own]) => own.enumerable && "value" in own)
      .map(([name, { value }]) => [name, value]);
    const held = [...hidden, ...shown];
    const isKept = (/** @type {string} */ name) => held.some(([own]) => own.replace(/^[#_]+/, "") === name);
    const sealed =
      this.#hidesState && this.classOf(object) >= 0 ? gotten(object).filter(([name]) => !isKept(name)) : [];
    return [...held, ...sealed]
      .filter(([, value]) => typeof value !== "function")
      .slice(0, MOST_ITEMS)
      .map(([name, value]) => [name.toWellFormed(), this.write(value)]);
  }

  /** @param {number} handle */
  view(handle) {
    const object = this.objects[handle];
    if (object === undefined) return null;
    const written = (/** @type {unknown[]} */ items) =>
      Array.from(items.slice(0, MOST_ITEMS), (item) => this.write(item));
    if (object instanceof Map) return { entries: [...object].slice(0, MOST_ITEMS).map(written) };
    if (object instanceof Set || Array.isArray(object))
      return { items: written(object instanceof Set ? [...object] : object) };
    const index = this.classOf(object);
    return { object: { class: index < 0 ? null : index, fields: this.fieldsOf(object) } };
  }

  /** @param {number} handle @param {string} field @param {unknown} value */
  set(handle, field, value) {
    const object = this.objects[handle];
    const door = this.#doorsOf(object).findLast(([name]) => name === field);
    door?.[3](object, value);
    return !!door || (field in Object(object) && Reflect.set(object, field, value));
  }
}
