// The classes that were declared, as javascript/outline.rs reads them.

import { constructorParametersOf, parametersOf } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Shape} Shape
 * @typedef {{ name: string, kind: "constructor" | "method" | "static", parameters: string[], line: number }} Method
 */

/** @param {Function} action */
const sourceOf = (action) => Function.prototype.toString.call(action);

/** @param {any} type @returns {string[]} */
function constructorParameters(type) {
  if (type === Function.prototype) return [];
  return constructorParametersOf(sourceOf(type), constructorParameters(Object.getPrototypeOf(type)));
}

/** @param {object} owner @param {Method["kind"]} kind @param {Shape} shape @returns {Method[]} */
function methodsOf(owner, kind, shape) {
  return Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([name, { value }]) => {
    if (typeof value !== "function" || name === "constructor") return [];
    const line = value.fileName === shape.path ? value.lineNumber : shape.line;
    return { name, kind, parameters: parametersOf(sourceOf(value)), line };
  });
}

/** @param {Shape} shape @param {any} type @param {any[]} types All of the program's, in order. */
export function outlineOf(shape, type, types) {
  const { name, path, line, fields, body } = shape;
  const above = Object.getPrototypeOf(type.prototype ?? {});
  const parent = types.findIndex((other) => other.prototype === above);
  const start = body.inner.find(({ text }) => text === "constructor")?.line ?? line;
  const held = fields.filter(({ parameters, isStatic, name }) => parameters && !isStatic && !name.startsWith("#"));
  const isAccessor = (/** @type {string} */ name) => !!type.prototype?.__lookupSetter__(name);
  return {
    name,
    place: { path, line },
    parent: parent < 0 ? null : parent,
    fields: fields
      .filter((field) => !field.parameters && !isAccessor(field.name))
      .map(({ name, line, isStatic }) => ({ name, line, is_static: isStatic })),
    methods: [
      { name, kind: "constructor", parameters: constructorParameters(type), line: start },
      ...methodsOf(type.prototype ?? {}, "method", shape),
      ...methodsOf(type, "static", shape),
      ...held.map(({ name, line, parameters }) => ({ name, kind: "method", parameters, line })),
    ],
  };
}
