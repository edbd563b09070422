// The members that a class offers, from the outline of src/workshop/protocol/outline.rs.

/**
 * @typedef {"public" | "protected" | "package" | "private"} Access
 * @typedef {{ name: string, declared_type: string, access: Access, is_static: boolean }} Field
 * @typedef {{ name: string, is_constructor: boolean, parameters: [string, string][], returns: string, access: Access, is_static: boolean }} Method
 * @typedef {{ name: string, place: { path: string }, extends: string | null, implements: string[], fields: Field[], methods: Method[] }} Class
 * @typedef {{ name: string, type: string, access: Access, isStatic: boolean, owner: Class, parameters?: [string, string][] }} Member
 */

/** `Item` for `shop.Cart.Item<T>`. @param {string} type */
export const simpleName = (type) => type.replace(/<.*>/s, "").replace(/.*\./s, "").trim();

/** A class and all above it, nearest first. @param {Class[]} classes @param {string} type */
export function lineage(classes, type) {
  const named = (/** @type {string} */ name) => classes.filter((known) => simpleName(known.name) === simpleName(name));
  const found = new Set(named(type));
  for (const known of found)
    [known.extends ?? [], known.implements]
      .flat()
      .flatMap(named)
      .forEach((base) => found.add(base));
  return [...found];
}

/** With those that it inherits, but not those that it hides or overrides. @param {Class[]} classes @param {string} type @returns {Member[]} */
export function membersOf(classes, type) {
  /** @type {Map<string, Member>} */
  const members = new Map();
  for (const owner of lineage(classes, type)) {
    for (const declared of [...owner.fields, ...owner.methods.filter((method) => !method.is_constructor)]) {
      const { name, access, is_static: isStatic } = declared;
      const own =
        "returns" in declared
          ? { type: declared.returns, parameters: declared.parameters }
          : { type: declared.declared_type };
      const signature = name + (own.parameters ? `(${own.parameters.map(([, parameterType]) => parameterType)})` : "");
      if (!members.has(signature)) members.set(signature, { name, access, isStatic, owner, ...own });
    }
  }
  return [...members.values()];
}
