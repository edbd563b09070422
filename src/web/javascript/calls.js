// The calls up to one step, in the shape of the protocol's `Call`.

import { lastUpTo } from "./history.js";
import { basesOf } from "./outline.js";
import { OUTCOME } from "./record.js";

/**
 * @typedef {import("./history.js").History} History
 * @typedef {import("./history.js").Entity} Entity
 * @typedef {import("./outline.js").Class} Class
 */

const LATEST = 40;
const MOST = 120;

/** @param {History} history @param {import("./record.js").Value} value */
const textOf = (history, value) => (typeof value === "number" ? history.entity(value).head.class : String(value));

/** @param {History} history @param {Entity} call @param {number} step */
export function outcomeOf(history, call, step) {
  const outcome = history.cell(call, OUTCOME, step);
  if (!outcome) return null;
  return { kind: outcome[0] ? "threw" : "returned", text: outcome.length > 1 ? textOf(history, outcome[1]) : "" };
}

/** @param {Class[]} classes @param {import("./record.js").Routine} routine @param {import("./record.js").CallHead} head */
function dispatchOf(classes, routine, { class: actual_class, isSuper }) {
  if (!actual_class) return null;
  const own = (/** @type {Class} */ one) => one.methods.find(({ name }) => name === routine.name);
  const isOwner = (/** @type {Class} */ one) => one.name === routine.class;
  const is_override = classes.some((one) => isOwner(one) && own(one)?.overrides);
  const isOverridden = classes.some((one) => own(one)?.overrides && basesOf(classes, one.name).some(isOwner));
  if (!is_override && !isOverridden && actual_class === routine.class) return null;
  return { declared_type: null, actual_class, is_override, is_super: isSuper };
}

/** @param {History} history @param {Class[]} classes @param {number} step @param {number} [since] Calls that began by this step are left out. */
export function callsAt(history, classes, step, since = -1) {
  const { calls } = history;
  const count = lastUpTo(calls.length, (index) => calls[index].born, step) + 1;
  const isListed = (/** @type {Entity} */ call) => history.routineOf(call).kind !== "file" && call.born > since;
  const listed = new Set([history.callAt(step), ...calls.slice(Math.max(count - LATEST, 0), count)].filter(isListed));
  const callerOf = (/** @type {Entity} */ call) => history.callerOf(call, call.born);
  for (const call of listed) {
    const caller = callerOf(call);
    if (caller && isListed(caller) && listed.size < MOST) listed.add(caller);
  }
  /** @type {Map<Entity | undefined, number>} */
  const levels = new Map();
  return [...listed]
    .sort((one, other) => one.id - other.id)
    .map((call) => {
      const routine = history.routineOf(call);
      const level = (levels.get(callerOf(call)) ?? -1) + 1;
      levels.set(call, level);
      return {
        level,
        class: routine.class,
        method: routine.name,
        is_constructor: routine.kind === "constructor",
        arguments: routine.parameters.map((name, index) => [name, textOf(history, call.head.arguments[index])]),
        dispatch: dispatchOf(classes, routine, call.head),
        outcome: outcomeOf(history, call, step),
        place: routine.place,
        step: call.born,
      };
    });
}
