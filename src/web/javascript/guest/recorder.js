// What a rewritten program calls at each step, call and write.

import { end, run } from "../../../javascript/runtime/host.js";
import { classOf, headingOf } from "../../../javascript/runtime/inspect.js";
import { CALLER, HEAD, OUTCOME, STEP } from "../record.js";
import { ABSENT, construct, declarations, encode, events, newId, read, readNew, update } from "./heap.js";

/**
 * @typedef {import("../../../javascript/runtime/host.js").Host} Host
 *
 * @typedef {object} Plan Steps before `from` and from `until` on are only counted, and the run stops at `most`.
 * @property {import("../record.js").Routine[]} routines
 * @property {number} from
 * @property {number} until
 * @property {number} most
 * @property {boolean} alwaysEnds Whether there is a step after the last line even if the program throws.
 */

const EVENTS_PER_BATCH = 30_000;
/** How many callers may hold a variable that a function assigns to. */
const NEAR_CALLERS = 8;

/** @type {Plan} */
let plan;
/** @type {(json: string) => void} */
let send;
let steps = 0;
let writes = 0;
let isOn = false;
let hasEnded = false;
/** @type {Call | undefined} */
let current;
/** The calls that stand for files, the entry's first. @type {Call[]} */
const files = [];
/** @type {Set<Function>} */
const classes = new Set();

class Call {
  id = 0;
  site = -1;
  /** Its latest step. */
  step = steps - 1;
  /** @type {unknown} */
  shape;
  /** @type {unknown[]} */
  values = [];
  /** @type {(() => unknown[]) | undefined} */
  variables;
  /** What its current line may write to. @type {Set<unknown> | undefined} */
  touched;
  /** @type {[boolean, unknown] | undefined} */
  outcome;
  /** @type {Call | undefined} */
  caller = current;
  isSuspended = false;

  /** @param {number} routine @param {unknown[]} given @param {any} [self] For a constructor, a function that gives it. */
  constructor(routine, given, self) {
    this.number = routine;
    this.routine = plan.routines[routine];
    this.given = given;
    this.self = self;
    if (this.routine.kind === "file") files.push(this);
    current = this;
    if (isOn) this.register();
  }

  /** Writes down this call, after those of its callers that began before the record. */
  register() {
    /** @type {Call[]} */
    const calls = [];
    for (let /** @type {Call | undefined} */ call = this; call?.id === 0; call = call.caller) calls.push(call);
    for (const call of calls.reverse()) {
      const { routine, self, caller } = call;
      const isMethod = routine.kind === "method" && typeof self === "object" && self !== null;
      const isSuper =
        isMethod && caller?.self === self && !!caller?.routine.callsSuper && caller.routine.class !== routine.class;
      const head = {
        kind: "call",
        class: isMethod ? classOf(self) : "",
        routine: call.number,
        arguments: call.given.map(encode),
        isSuper,
      };
      call.id = newId();
      events.push(call.id, HEAD, head, call.id, CALLER, caller?.id ?? 0);
      call.readVariables(call.step);
    }
  }

  /** @param {number} blame */
  readVariables(blame) {
    if (this.variables && this.id !== 0) update(this, this.site, this.variables(), blame);
  }

  /** Writes down what its current line has done. */
  settle() {
    if (this.id === 0) this.register();
    this.readVariables(this.step);
    this.touched?.forEach((value) => read(value, this.step));
    if (this.routine.writesOutside) {
      for (let call = this.caller, left = NEAR_CALLERS; call && left > 0; call = call.caller, left--)
        call.readVariables(this.step);
      for (const file of files) file.readVariables(this.step);
    }
    readNew(this.step);
  }

  /** A step: the line of this site is about to run. @param {number} site @param {() => unknown[]} variables @param {object} [made] The `this` of a constructor. */
  at(site, variables, made) {
    if (this.isSuspended) this.resume();
    current = this;
    this.site = site;
    this.variables = variables;
    if (steps === plan.from) switchOn();
    if (steps === plan.until) isOn = false;
    if (steps === plan.most) end({ state: "exited", status: 0 });
    if (isOn) {
      if (made) construct(touch(made), this.routine.class, false);
      this.settle();
      events.push(STEP, this.id, writes);
      if (events.length > EVENTS_PER_BATCH) flush();
    }
    this.touched = undefined;
    this.step = steps++;
  }

  /** @template T @param {T} [value] */
  suspend(value) {
    if (isOn) this.settle();
    this.isSuspended = true;
    current = this.caller;
    return value;
  }

  /** @template T @param {T} [value] */
  resume(value) {
    if (!this.isSuspended) return value;
    this.isSuspended = false;
    this.caller = this.routine.kind === "file" ? undefined : current;
    current = this;
    // Written down afresh, to show that what they refer to was no garbage meanwhile.
    this.values = [];
    if (isOn && this.id !== 0) events.push(this.id, CALLER, this.caller?.id ?? 0);
    return value;
  }

  /** @template T @param {T} value */
  gives(value) {
    this.outcome = [false, value];
    return value;
  }

  /** @param {unknown} error */
  threw(error) {
    this.outcome = [true, error];
    return error;
  }

  /** A file gives the site after its last line, since its variables live on. @param {number} [site] @param {() => unknown[]} [variables] */
  leave(site = this.site, variables = this.variables) {
    this.resume();
    this.site = site;
    this.variables = variables;
    const [hasThrown = false, value] = this.outcome ?? [];
    const made = this.routine.kind === "constructor" && !hasThrown ? this.made() : undefined;
    current = this;
    if (made) construct(touch(made), this.routine.class, true);
    if (isOn) {
      const shown = hasThrown && value instanceof Error ? headingOf(value).toWellFormed() : encode(value);
      this.settle();
      events.push(this.id, OUTCOME, hasThrown || value !== undefined ? [hasThrown, shown] : [false]);
    }
    current = this.caller;
    // A subclass with no constructor has yet to add its fields.
    touch(made);
  }

  /** @returns {object | undefined} */
  made() {
    try {
      return this.self();
    } catch {
      // It never called `super`, and QuickJS is about to say so.
      return undefined;
    }
  }
}

/** Notes that the current line may write to a value. @template T @param {T} value */
function touch(value) {
  if (isOn && current && Object(value) === value) (current.touched ??= new Set()).add(value);
  return value;
}

function switchOn() {
  isOn = true;
  for (const call of [...files, current]) call?.register();
  for (const made of classes) read(made, steps);
}

function flush() {
  send(JSON.stringify(events));
  events.length = 0;
}

export const recorder = {
  ABSENT,
  touch,
  /** @param {number} routine @param {unknown[]} given @param {unknown} [self] */
  enter: (routine, given, self) => new Call(routine, given, self),
  /** @param {Function} made @param {string[]} fields @param {import("./heap.js").Declared["secrets"]} secrets */
  declare(made, fields, secrets) {
    declarations.set(made, { fields, secrets });
    if (!isOn) classes.add(made);
    touch(made);
  },
};

/** @param {Host} host @param {Plan} given @param {(json: string) => void} sender @returns {Host} */
export function beginRecord(host, given, sender) {
  [plan, send, isOn] = [given, sender, given.from === 0];
  return {
    ...host,
    write: (isError, text) => (writes++, host.write(isError, text)),
    end(ending) {
      const entry = files.find((file) => file.routine.place.path === run.main);
      // One more step shows what the last line did.
      const last = plan.alwaysEnds ? entry : ending.state === "exited" ? (current ?? entry) : undefined;
      if (last?.variables && !hasEnded && steps !== plan.most) {
        hasEnded = true;
        last.at(last.site, last.variables);
      }
      host.end(ending);
    },
  };
}

/** Sends the rest of the record, and gives how many steps were taken. */
export function endRecord() {
  flush();
  return steps;
}
