// Values as text, as Node 20's `util.inspect` writes them.

import { framesOf, run } from "./host.js";
import { enclose, inColumns } from "./layout.js";
import { messageOf } from "./wording.js";

/**
 * @typedef {{ depth?: number | null, maxArrayLength?: number | null, breakLength?: number, compact?: unknown }} Options
 * @typedef {object} Shape How one kind of object is written.
 * @property {string} opening
 * @property {string} [closing]
 * @property {string} [alone] Its whole text, when it has no items or properties.
 * @property {() => string[]} [items]
 * @property {boolean} [isList]
 */

export const CUSTOM = Symbol.for("nodejs.util.inspect.custom");
/** What each iterator of a Map or a Set goes over, since looking into one would use it up. @type {WeakMap<object, () => unknown[]>} */
export const iterated = new WeakMap();

const LONGEST_STRING = 10_000;
/** @type {Record<string, string>} */
const ESCAPES = { "\n": "\\n", "\t": "\\t", "\r": "\\r", "\b": "\\b", "\f": "\\f", "\\": "\\\\", "'": "\\'" };

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
function quoted(text) {
  const mark = ["'", '"', "`"].find((one) => !text.includes(one) && !(one === "`" && text.includes("${"))) ?? "'";
  const escaped = text.replace(mark === "'" ? /[\p{Cc}\p{Cs}\\']/gu : /[\p{Cc}\p{Cs}\\]/gu, (one) => {
    const code = one.charCodeAt(0).toString(16);
    return ESCAPES[one] ?? (code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase().padStart(2, "0")}`);
  });
  return mark + escaped + mark;
}

/** The name of an object's class; null if it has no prototype. @param {object} value @returns {string | null} */
export function classOf(value) {
  for (let owner = value; owner; owner = Object.getPrototypeOf(owner)) {
    // In the page, reading its `constructor` would mark a promise as handled.
    if (owner === Promise.prototype) return "Promise";
    const made = Object.getOwnPropertyDescriptor(owner, "constructor")?.value;
    if (typeof made === "function" && made.name && made.prototype && value instanceof made) return made.name;
  }
  return Object.getPrototypeOf(value) === null ? null : "Object";
}

/** Such as `TypeError: message`. A subclass that sets no name of its own goes by its class. @param {Error} error */
export function headingOf(error) {
  const made = classOf(error) ?? "";
  const name = made.endsWith("Error") && made.includes(error.name) ? made : String(error.name);
  const message = messageOf(error);
  return message ? `${name}: ${message}` : name;
}

/** @param {Function} value */
function functionText(value) {
  if (/^class\b[^(]*\{|^class\b.*\bextends\b/.test(Function.prototype.toString.call(value))) {
    const base = Object.getPrototypeOf(value)?.name;
    return `[class ${value.name || "(anonymous)"}${base ? ` extends ${base}` : ""}]`;
  }
  return `[${classOf(value)}${value.name ? `: ${value.name}` : " (anonymous)"}]`;
}

class Inspection {
  /** The objects that are being written, outermost first. @type {object[]} */
  open = [];
  /** Those that something inside them refers back to. @type {object[]} */
  circular = [];
  indent = 0;
  latestLevel = 0;

  /** @param {Options} options */
  constructor(options) {
    const { depth = 2, maxArrayLength = 100, breakLength = 80, compact } = options;
    this.options = options;
    this.depth = depth ?? Infinity;
    this.most = maxArrayLength ?? Infinity;
    this.room = breakLength;
    this.isCompact = compact !== false;
  }

  /** @param {any} value @returns {string} */
  text(value) {
    if (typeof value === "string") return this.string(value);
    if (typeof value === "bigint") return `${value}n`;
    if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
    if (typeof value[CUSTOM] === "function" && value.constructor?.prototype !== value) {
      const depth = this.depth - this.open.length;
      const own = value[CUSTOM](depth, { ...this.options, depth, stylize: String }, inspect);
      if (own !== value) return Object(own) === own ? this.text(own) : this.indented(String(own));
    }
    if (!this.open.includes(value)) return this.object(value);
    if (!this.circular.includes(value)) this.circular.push(value);
    return `[Circular *${this.circular.indexOf(value) + 1}]`;
  }

  /** @param {string} text */
  indented(text) {
    return text.replaceAll("\n", `\n${" ".repeat(this.indent)}`);
  }

  /** @param {unknown} value */
  inner(value) {
    this.indent += 2;
    const text = this.text(value);
    this.indent -= 2;
    return text;
  }

  /** @param {string} whole */
  string(whole) {
    const text = whole.slice(0, LONGEST_STRING);
    const tail = whole === text ? "" : `... ${counted(whole.length - text.length, "more character")}`;
    if (text.length <= 16 || text.length <= this.room - this.indent - 4) return quoted(text) + tail;
    return this.indented((text.match(/[^\n]*\n|[^\n]+/g) ?? []).map(quoted).join(" +\n  ")) + tail;
  }

  /** @param {any} value */
  object(value) {
    const name = classOf(value);
    const { opening, closing = "}", alone, items, isList } = this.shape(value, name);
    const isIndexed = isList || value instanceof String;
    const keys = Reflect.ownKeys(value).filter(
      (key) =>
        !(isIndexed && typeof key === "string" && /^(0|[1-9]\d*)$/.test(key)) &&
        Object.prototype.propertyIsEnumerable.call(value, key) &&
        !(
          value instanceof Error &&
          /^(name|message|stack)$/.test(String(key)) &&
          opening.includes(Reflect.get(value, key))
        ),
    );
    if (value instanceof Error && Object.hasOwn(value, "cause") && !keys.includes("cause")) keys.push("cause");
    if (alone !== undefined && keys.length === 0) return alone;
    const level = this.open.length;
    if (level > this.depth && value instanceof RegExp) return String(value);
    if (level > this.depth) return name === null ? "[Object: null prototype]" : `[${name}]`;

    this.open.push(value);
    this.latestLevel = level;
    const parts = [...(items?.() ?? []), ...keys.map((key) => this.property(value, key))];
    this.open.pop();

    const { indent, room } = this;
    let rows = parts;
    if (isList && this.isCompact && parts.length > 6) {
      const areNumbers = parts.every((_, index) => ["number", "bigint"].includes(typeof value[index]));
      rows = inColumns(parts, { indent, room, areNumbers, hasTail: parts.length > this.most });
    }
    const mayJoin = this.isCompact && this.latestLevel - level < 3 && rows.length === parts.length;
    const mark = this.circular.includes(value) ? `<ref *${this.circular.indexOf(value) + 1}> ` : "";
    // Node does not count the space after a mark, or after the text of a function or a date.
    const slack = mark || opening === `${alone} {` ? 1 : 0;
    return enclose(mark + opening, rows, closing, { indent, room: room + slack, mayJoin });
  }

  /** @param {any} value @param {string | null} name @returns {Shape} */
  shape(value, name) {
    const tag = value[Symbol.toStringTag];
    const title = (size = "") =>
      (name === null ? `[${tag ?? "Object"}: null prototype] ` : `${name}${size} `) +
      (name !== null && typeof tag === "string" && tag && tag !== name ? `[${tag}] ` : "");
    /** @param {string} text */
    const atom = (text) => ({ opening: `${text} {`, alone: text });

    if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
      const opening = `${name === "Array" ? "" : title(`(${value.length})`)}[`;
      const alone = value.length === 0 ? `${opening}]` : undefined;
      return { opening, closing: "]", alone, isList: true, items: () => this.elements(/** @type {any} */ (value)) };
    }
    if (value instanceof Map || value instanceof Set) {
      const opening = `${title(`(${value.size})`)}{`;
      /** @param {any} item */
      const show = (item) =>
        value instanceof Map ? `${this.inner(item[0])} => ${this.inner(item[1])}` : this.inner(item);
      return { opening, alone: value.size === 0 ? `${opening}}` : undefined, items: () => this.some([...value], show) };
    }
    const source = iterated.get(value);
    if (source) {
      const kind = source.name === "entries" ? tag.replace("Iterator", "Entries") : tag;
      return { opening: `[${kind}] {`, items: () => this.some(source(), (item) => this.inner(item)) };
    }
    if (typeof value === "function") return atom(functionText(value));
    if (value instanceof Error) return atom(this.error(value));
    if (value instanceof RegExp) return atom(String(value));
    if (value instanceof Date) return atom(Number.isNaN(value.getTime()) ? "Invalid Date" : value.toISOString());
    if ([Number, String, Boolean].some((box) => value instanceof box))
      return atom(`[${name}: ${this.text(value.valueOf())}]`);
    if (value instanceof WeakMap || value instanceof WeakSet)
      return { opening: `${title()}{`, items: () => ["<items unknown>"] };
    if (value instanceof Promise) return { opening: `${title()}{`, items: () => [this.outcome(value)] };
    const isArguments = Object.prototype.toString.call(value) === "[object Arguments]";
    const opening = isArguments ? "[Arguments] {" : title() === "Object " ? "{" : `${title()}{`;
    return { opening, alone: `${opening}}` };
  }

  /** @param {Error} error */
  error(error) {
    const calls = framesOf(error).map(({ name, path, line }) => `\n    at ${name} (${path}:${line})`);
    return this.indented(calls.length > 0 ? headingOf(error) + calls.join("") : `[${headingOf(error)}]`);
  }

  /** @param {Promise<unknown>} promise */
  outcome(promise) {
    const settled = run.host.settled(promise);
    return settled.length === 0 ? "<pending>" : (settled[0] ? "<rejected> " : "") + this.inner(settled[1]);
  }

  /** @param {unknown[]} items @param {(item: unknown) => string} show */
  some(items, show) {
    const shown = items.slice(0, this.most).map(show);
    return shown.length < items.length ? [...shown, `... ${counted(items.length - shown.length, "more item")}`] : shown;
  }

  /** @param {unknown[]} list */
  elements(list) {
    const parts = [];
    let index = 0;
    while (index < list.length && parts.length < this.most) {
      if (index in list) {
        parts.push(this.inner(list[index++]));
        continue;
      }
      const next = Number(Object.keys(list).find((key) => Number(key) > index) ?? list.length);
      parts.push(`<${counted(next - index, "empty item")}>`);
      index = next;
    }
    return index < list.length ? [...parts, `... ${counted(list.length - index, "more item")}`] : parts;
  }

  /** @param {object} owner @param {string | symbol} key */
  property(owner, key) {
    const { value, get, set, enumerable } = Object.getOwnPropertyDescriptor(owner, key) ?? {};
    const accessors = [get && "Getter", set && "Setter"].filter(Boolean).join("/");
    const name =
      typeof key === "symbol" || !enumerable ? `[${String(key)}]` : /^[a-zA-Z_]\w*$/.test(key) ? key : quoted(key);
    return `${name}: ${accessors ? `[${accessors}]` : this.inner(value)}`;
  }
}

/** @param {unknown} value @param {Options | boolean} [options] @param {number | null} [depth] The older way to give it. */
export function inspect(value, options, depth) {
  return new Inspection(options && typeof options === "object" ? options : { depth }).text(value);
}
inspect.custom = CUSTOM;
