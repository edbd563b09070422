// What a judge asks of a program, as one function from JSON to JSON. Both hosts run it inside QuickJS.

import { choose } from "../../../../javascript/runtime/choice.js";
import { define, randomFrom } from "../../../../javascript/runtime/globals.js";
import { messages } from "../../../../javascript/runtime/messages.js";
import { Heap } from "./heap.js";
import { outlineOf } from "./members.js";
import { gapOf, heard, install, placeIn, textOf } from "./stops.js";
import { Declared, compile } from "./units.js";

/** @typedef {import("../../../../javascript/runtime/host.js").File} File */

const { parse, stringify } = JSON;

/** @type {import("./units.js").Unit[]} */
let units = [];
/** Those that could be declared, in the outline's order. @type {import("./shapes.js").Shape[]} */
let shapes = [];
/** The globals that are not the program's. @type {Set<string>} */
let globals;
/** @type {Declared} */
let declared;
/** @type {Heap} */
let heap;

/** Whether the program may keep fields where only its getters can see them. */
let hidesState = false;

function restart() {
  for (const name of Object.keys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
  define(Math, { random: randomFrom(0) });
  heard.isDeaf = true;
  declared = new Declared(units);
  heap = new Heap(
    shapes.map((shape) => declared.classes.get(shape)),
    hidesState,
  );
}

/** @param {(path: string, text: string) => unknown} evaluate @param {File[]} given @param {string | null} main */
function open(evaluate, given, main) {
  // Of two versions of a class, a judge takes the first: the one that the program uses.
  const files = [...new Set([...choose(given, main).needed, ...given])];
  install(evaluate, files);
  globals = new Set(Object.keys(globalThis));
  hidesState = files.some(({ text }) => /\b(WeakMap|defineProperty)\b/.test(text));
  units = files.map(compile);
  restart();
  shapes = units.flatMap((unit) => unit.shapes).filter((shape) => declared.classes.has(shape));
  // The heap knows the classes only now.
  restart();
  const types = shapes.map((shape) => declared.classes.get(shape)?.type);
  const failuresIn = (/** @type {string} */ path) =>
    declared.failures.map(({ problem }) => problem).filter(({ place }) => place.path === path);
  const incomplete = units.filter((unit) => unit.shapes.some((shape) => !shapes.includes(shape)));
  const problems = [...units.flatMap((unit) => unit.problems), ...incomplete.flatMap(({ path }) => failuresIn(path))];
  return { classes: shapes.map((shape, index) => outlineOf(shape, types[index], types)), problems };
}

/** @param {any} error @param {import("./stops.js").Place} place */
function endOf(error, place) {
  // A variable that could not be declared, such as a package that we lack, may be why.
  const mayFollow = error instanceof TypeError || error instanceof ReferenceError;
  const failure = declared.failures.find(({ problem, isVariable }) => isVariable && problem.cause !== "error");
  const gap = gapOf(error, place) ?? (mayFollow ? failure?.problem : undefined);
  if (gap) return { stopped: gap };
  if (heard.stop) return heard.stop.state === "needs_input" ? "needs_input" : "exited";
  const thrown = error instanceof Error ? error.constructor.name : "";
  const is_students = !thrown || thrown === "Error" || heap.classOf(error) >= 0;
  return { threw: { class: thrown, message: textOf(error).toWellFormed(), is_students, place: placeIn(error) } };
}

/** @param {{ class: number, name: string | null, receiver: number | null, values: unknown[] }} call A constructor has no name. */
function perform({ class: index, name, receiver, values }) {
  const [shape, given] = [shapes[index], values.map((value) => heap.read(value))];
  const type = declared.classes.get(shape)?.type;
  const [self, place] = [receiver === null ? type : heap.objects[receiver], { path: shape.path, line: shape.line }];
  if (!self) return "misused";
  try {
    if (name !== null && typeof self[name] !== "function") throw new TypeError(`${name} is not a function`);
    const result = name === null ? new type(...given) : self[name](...given);
    if (heard.stop) throw heard.stop;
    // What comes after an `await` never runs here.
    if (result instanceof Promise)
      return { stopped: { cause: "unsupported", place, column: 0, words: messages.lacking("async") } };
    return { returned: heap.write(result) };
  } catch (error) {
    return endOf(error, place);
  }
}

/** @param {any} event */
function apply(event) {
  Object.assign(heard, { output: "", stop: undefined });
  if (event === "restart") return restart();
  if (event === "objects")
    return heap.objects.map((object, handle) => [handle, heap.classOf(object)]).filter(([, index]) => index >= 0);
  if (event === "statics") return shapes.map((shape) => heap.fieldsOf(declared.classes.get(shape)?.type ?? {}));
  if (event.call) return { end: perform(event.call), output: heard.output.toWellFormed() };
  if (event.set) return heap.set(event.set.object, event.set.field, heap.read(event.set.value));
  return heap.view(event.view);
}

/**
 * The first question opens a program. Each later one is a list of events, of which only the last is answered.
 * @param {(path: string, text: string) => unknown} evaluate Runs a script, under a file's name.
 * @param {string} json
 */
export function answer(evaluate, json) {
  const question = parse(json);
  if (question.files) return stringify(open(evaluate, question.files, question.main));
  let result;
  for (const [index, event] of question.entries()) {
    heard.isDeaf = index < question.length - 1;
    result = apply(event);
  }
  return stringify([result ?? null, heap.objects.length]);
}
