import assert from "node:assert/strict";
import { test } from "node:test";
import { optionsAt } from "../../src/web/workshop/completion.js";

const ACCESS = { "+": "public", "#": "protected", "-": "private" };

/** Members in UML's signs, with `$` after a static one. */
function outline(name, base, ...members) {
  const parsed = members.map((member) => member.match(/^(.)([#\w]+)(\(\))?(\$)?:?(.*)$/));
  const common = ([, sign, member, , isStatic]) => ({
    name: member,
    access: ACCESS[sign],
    is_static: Boolean(isStatic),
  });
  return {
    name,
    extends: base,
    implements: [],
    fields: parsed.filter((parts) => !parts[3]).map((parts) => ({ ...common(parts), declared_type: parts[5] })),
    methods: parsed
      .filter((parts) => parts[3])
      .map((parts) => ({ ...common(parts), parameters: [], returns: parts[5] })),
  };
}

const CLASSES = [
  outline("Hero", null, "-life:int", "#friend:Mage", "+attack():void", "+count()$:int"),
  outline("Mage", "Hero", "-mana:int", "+attack():void", "+heal():Hero"),
  outline("Main", null, "+party:List<Mage>", "+main()$:void"),
  outline("Main.Node", null, "-next:Main.Node"),
];
const HERO = "friend attack";
const MAGE = "attack heal friend";
const inMain = (code) => `class Main { class Node { } void f(Hero hero, Mage[][] grid, Mage... rest) { ${code} } }`;
const labels = (isJava, classes, code) =>
  optionsAt(isJava, classes, ...code.split("|"))
    .map(({ label }) => label)
    .join(" ");

for (const [what, code, expected] of [
  ["the declared type, not the object's", inMain("Hero h = new Mage(); h.|"), HERO],
  ["inherited members, and an override once", inMain("Mage m; m.|\n int x = 1;"), MAGE],
  ["a parameter", inMain("if (true) { hero.| }"), HERO],
  ["var", inMain("var m = new Mage(); m.|"), MAGE],
  ["a cast", inMain("((Mage) hero).|"), MAGE],
  ["a pattern", inMain("if (hero instanceof Mage m) m.|"), MAGE],
  ["a chain", inMain("hero.friend.heal().|"), HERO],
  ["an array's element", inMain("grid[0][1].|"), MAGE],
  ["not an array itself", inMain("grid[0].|"), ""],
  ["variable arguments", inMain("rest[0].|"), MAGE],
  ["a list's element", inMain("party.get(0).|"), MAGE],
  ["not a list itself", inMain("party.|"), ""],
  ["a loop's variable", inMain("for (var m : party) m.|"), MAGE],
  ["an argument", inMain("System.out.println(hero.|);"), HERO],
  ["statics through the class", inMain("Hero.|"), "count"],
  ["not a variable out of scope", inMain("{ Mage m; } m.|"), ""],
  ["not one that is declared later", inMain("m.|; Mage m;"), ""],
  ["a variable defined by itself", inMain("var a = a.b; a.|"), ""],
  ["nothing in a string", inMain('String s = "hero.|";'), ""],
  ["nothing in a comment", inMain("// hero.|\n"), ""],
  ["a nested class's private field", inMain("Node n; n.|"), "next"],
  ["its own private field, not its base's", "class Mage extends Hero { void f() { this.| } }", `mana ${MAGE}`],
  ["another object's private field", "class Hero { void f(Hero other) { other.| } }", `life ${HERO}`],
  ["no private field through a subclass", "class Hero { void f(Mage m) { m.| } }", MAGE],
  ["super", "class Mage extends Hero { void f() { super.| } }", HERO],
  [
    "no instance member in a static method",
    "class Main { static void main(int n) { | } }",
    "n main Hero Mage Main Node",
  ],
]) {
  test(`Java: ${what}`, () => assert.equal(labels(true, CLASSES, code), expected));
}

const SCRIPT_CLASSES = [outline("Hero", null, "-#life", "+attack()"), outline("Mage", "Hero", "-#mana", "+heal()")];
for (const [what, code, expected] of [
  ["a constructed object", "const m = new Mage();\nm.|", "heal attack"],
  ["this", "class Mage extends Hero { f() { this.| } }", "#mana heal attack"],
  ["not a parameter that hides a variable", "const m = new Mage(); function f(m) { m.| }", ""],
]) {
  test(`JavaScript: ${what}`, () => assert.equal(labels(false, SCRIPT_CLASSES, code), expected));
}
