// A program's classes as its source declares them, in the shape of the protocol's `Class`.

import { childrenOf, isClass, isFunction, keyName, nameOf, nodesIn } from "./parse.js";

/** @typedef {import("./parse.js").Node} Node */

/** @param {string} name */
const accessOf = (name) => (name.startsWith("#") ? "private" : "public");

/** @param {Node} node */
const hasOwnThis = (node) => isClass(node) || (isFunction(node) && node.type !== "ArrowFunctionExpression");

/** Declared, or assigned to `this` in a constructor or a method. @param {Node[]} members @param {string[]} classes */
function fieldsOf(members, classes) {
  const declared = members.filter((member) => member.type === "PropertyDefinition");
  const methods = members.filter((member) => member.type === "MethodDefinition");
  const written = methods.flatMap((method) =>
    nodesIn(method.value, hasOwnThis)
      .filter(
        ({ type, operator, left }) =>
          type === "AssignmentExpression" && operator === "=" && left.object?.type === "ThisExpression",
      )
      .map(({ left, right, loc }) => ({
        key: left.property,
        computed: left.computed,
        value: right,
        static: method.static,
        loc,
      })),
  );
  const all = [...declared, ...written].map((one) => ({ ...one, name: keyName(one.key, one.computed) }));
  const setters = methods.filter(({ kind }) => kind === "set").map(({ key, computed }) => keyName(key, computed));
  const firsts = all.filter(
    ({ name }, index) => name && !setters.includes(name) && all.findIndex((one) => one.name === name) === index,
  );
  return firsts.map(({ name, static: is_static, loc }) => {
    const nodes = all
      .filter((one) => one.name === name && one.value)
      .flatMap(({ value }) => nodesIn(value, isFunction));
    const made = nodes.filter(({ type }) => type === "NewExpression").map(({ callee }) => callee.name);
    return {
      name,
      declared_type: "",
      access: accessOf(name),
      is_static,
      is_final: false,
      refers_to: classes.filter((one) => made.includes(one)),
      holds_many:
        nodes.some(({ type }) => type === "ArrayExpression") || made.some((one) => /^(Array|Map|Set)$/.test(one)),
      line: loc.start.line,
      isDeclared: declared.some(({ key, computed }) => keyName(key, computed) === name),
    };
  });
}

/** @param {Node} member @param {string} owner @param {string} text */
function methodOf({ key, computed, kind, value, static: is_static, loc }, owner, text) {
  const name = keyName(key, computed) || `[${text.slice(key.start, key.end)}]`;
  /** @param {Node} parameter */
  const written = ({ left, start, end }) => text.slice(start, left?.end ?? end);
  return {
    name: kind === "constructor" ? owner : kind === "method" ? name : `${kind} ${name}`,
    is_constructor: kind === "constructor",
    parameters: value.params.map((/** @type {Node} */ parameter) => [written(parameter), ""]),
    returns: "",
    access: accessOf(name),
    is_static,
    is_abstract: false,
    overrides: /** @type {string | null} */ (null),
    line: loc.start.line,
  };
}

/** @typedef {ReturnType<typeof outline>[number]} Class */

/** @template {{ name: string, extends: string | null }} C @param {C[]} classes @param {string} name The class itself is left out. */
export function basesOf(classes, name) {
  const line = new Set(classes.filter((one) => one.name === name).slice(0, 1));
  for (const one of line)
    classes
      .filter((base) => base.name === one.extends)
      .slice(0, 1)
      .forEach((base) => line.add(base));
  return [...line].slice(1);
}

/** @param {import("./parse.js").Parsed[]} files */
export function outline(files) {
  const found = files.flatMap((file) =>
    nodesIn(file.tree).flatMap((parent) =>
      childrenOf(parent)
        .filter(isClass)
        .map((node) => ({ file, node, name: classNameOf(node, parent, file.path) })),
    ),
  );
  const names = found.map(({ name }) => name);
  const classes = found.map(({ file, node, name }) => {
    /** @type {Node[]} */
    const members = node.body.body;
    const methods = members
      .filter(({ type }) => type === "MethodDefinition")
      .map((member) => methodOf(member, name, file.text));
    return {
      name,
      kind: "class",
      place: { path: file.path, line: node.loc.start.line },
      extends: /** @type {string | null} */ (node.superClass?.name ?? node.superClass?.property?.name ?? null),
      implements: [],
      fields: fieldsOf(members, names),
      methods: methods.sort((one, other) => Number(other.is_constructor) - Number(one.is_constructor)),
    };
  });
  return classes.map((one) => {
    const bases = basesOf(classes, one.name);
    for (const method of one.methods.filter(
      ({ is_constructor, is_static, access }) => !is_constructor && !is_static && access === "public",
    )) {
      method.overrides =
        bases.find((base) => base.methods.some(({ name, is_static }) => name === method.name && !is_static))?.name ??
        null;
    }
    // Assigning to an inherited field makes no new one.
    const isInherited = (/** @type {string} */ name) =>
      bases.some(
        (base) =>
          base.fields.some((field) => field.name === name) ||
          base.methods.some((method) => method.name === `set ${name}`),
      );
    return {
      ...one,
      fields: one.fields.flatMap(({ isDeclared, ...field }) => (isDeclared || !isInherited(field.name) ? [field] : [])),
    };
  });
}

/** A class that is exported with no name goes by its file's. @param {Node} node @param {Node} parent @param {string} path */
export function classNameOf(node, parent, path) {
  const name = nameOf(node, parent);
  return name && name !== "exports" ? name : path.replace(/^.*\/|\.\w+$/g, "");
}
