// `console`, and the format specifiers of its first argument.

import { now } from "./clock.js";
import { lackMembers, write } from "./host.js";
import { inspect } from "./inspect.js";
import { table } from "./layout.js";

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null;

/** @param {any} value */
const hasOwnText = (value) => typeof value.toString === "function" && !String(value.toString).includes("[native code]");

/** @param {any} value @param {(value: any) => number} convert */
const numeric = (value, convert) => (typeof value === "symbol" ? "NaN" : inspect(convert(value)));

/** @type {Record<string, (value: any) => string>} */
const SPECIFIERS = {
  s(value) {
    if (isObject(value) && !hasOwnText(value)) return inspect(value, { depth: 0 });
    return typeof value === "number" || typeof value === "bigint" ? inspect(value) : String(value);
  },
  d: (value) => (typeof value === "bigint" ? inspect(value) : numeric(value, Number)),
  i: (value) => (typeof value === "bigint" ? inspect(value) : numeric(value, parseInt)),
  f: (value) => numeric(value, parseFloat),
  j(value) {
    try {
      return String(JSON.stringify(value));
    } catch (error) {
      if (error instanceof TypeError && /circular/.test(error.message)) return "[Circular]";
      throw error;
    }
  },
  o: (value) => inspect(value, { depth: 4 }),
  O: (value) => inspect(value),
  c: () => "",
};

/** @param {unknown[]} values */
export function format(...values) {
  const [first] = values;
  if (typeof first === "string" && values.length === 1) return first;
  if (typeof first === "string" && first.includes("%")) {
    values[0] = first.replace(/%([sdifjoOc%])/g, (whole, letter) => {
      if (letter === "%") return "%";
      return values.length > 1 ? SPECIFIERS[letter](values.splice(1, 1)[0]) : whole;
    });
  }
  return values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ");
}

/** @param {any} value */
function cell(value) {
  const depth = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2 ? -1 : 0;
  return inspect(value, { depth, maxArrayLength: 3, breakLength: Infinity });
}

/** @param {object} data @param {string[]} [wanted] */
function tableOf(data, wanted) {
  if (data instanceof Map || data instanceof Set) {
    const rows = [...data].map((item, index) => [index, ...(data instanceof Map ? item : [item])].map(cell));
    return table(["(iteration index)", ...(data instanceof Map ? ["Key"] : []), "Values"], rows);
  }
  const entries = Object.entries(data);
  const names = wanted ?? entries.flatMap(([, row]) => (isObject(row) ? Object.keys(row) : []));
  // As an object's keys, the numbers come first.
  const columns = Object.keys(Object.fromEntries(names.map((name) => [name, true])));
  const hasValues = !wanted && entries.some(([, row]) => !isObject(row));
  const rows = entries.map(([index, row]) => [
    index,
    ...columns.map((name) => (isObject(row) && Object.hasOwn(row, name) ? cell(row[name]) : "")),
    ...(hasValues ? [isObject(row) ? "" : cell(row)] : []),
  ]);
  return table(["(index)", ...columns, ...(hasValues ? ["Values"] : [])], rows);
}

let margin = "";
/** @type {Map<string, number>} */
const counts = new Map();
/** @type {Map<string, number>} */
const timings = new Map();

/** @param {boolean} isError @returns {(...values: unknown[]) => void} */
const printer =
  (isError) =>
  (...values) => {
    const text = values.length === 1 && typeof values[0] === "string" ? values[0] : format(...values);
    write(isError, (margin ? margin + text.replaceAll("\n", `\n${margin}`) : text) + "\n");
  };
const [log, error] = [printer(false), printer(true)];

/** @param {unknown[]} heading */
function group(...heading) {
  if (heading.length > 0) log(...heading);
  margin += "  ";
}

function timeLog(label = "default") {
  const start = timings.get(label);
  if (start === undefined) return;
  const taken = now() - start;
  log(`${label}: ${taken < 1000 ? `${Number(taken.toFixed(3))}ms` : `${(taken / 1000).toFixed(3)}s`}`);
}

export const console = {
  log,
  info: log,
  debug: log,
  error,
  warn: error,
  group,
  groupCollapsed: group,
  groupEnd() {
    margin = margin.slice(2);
  },
  /** @param {unknown} value @param {import("./inspect.js").Options} [options] */
  dir: (value, options) => log(inspect(value, options)),
  /** @param {any} data @param {string[]} [columns] */
  table: (data, columns) => log(isObject(data) ? tableOf(data, columns) : data),
  /** @param {unknown[]} values */
  trace: (...values) => error(inspect(Object.assign(new Error(format(...values)), { name: "Trace" }))),
  /** @param {unknown} holds @param {unknown[]} values */
  assert(holds, ...values) {
    if (!holds) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
  },
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    log(`${label}: ${counts.get(label)}`);
  },
  countReset: (label = "default") => void counts.delete(label),
  time: (label = "default") => void timings.set(label, now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    timings.delete(label);
  },
  // Node clears a terminal only, and the output is not one.
  clear() {},
};
lackMembers(console, "console.", "Console dirxml profile profileEnd timeStamp");
