const readline = require("readline");
const Character = require("./Character");
const Mage = require("./Mage");
const Thief = require("./Thief");
const Warrior = require("./Warrior");

const classes = { character: Character, thief: Thief, mage: Mage, warrior: Warrior };
const arena = new Map();

function run(command, words) {
  const [actor, target] = words.map((name) => arena.get(name));
  if (command === "init") {
    arena.clear();
  } else if (command === "add") {
    const [kind, name, ...points] = words;
    arena.set(name, new classes[kind](name, ...points.map(Number)));
  } else if (command === "attack") {
    actor.attack(target);
  } else if (command === "heal") {
    if (actor instanceof Mage) actor.heal(target);
    else console.log("fail: nao e mago");
  } else if (command === "stance") {
    if (actor instanceof Warrior) actor.switchStance();
    else console.log("fail: nao e guerreiro");
  } else if (command === "show") {
    console.log([...arena.values()].join("\n") || "arena vazia");
  } else {
    console.log("fail: comando invalido");
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log("$" + line);
  const [command, ...words] = line.trim().split(/ +/);
  if (command === "end") process.exit();
  run(command, words);
});
