// Lê os comandos, um por linha, e repete cada um depois de um cifrão, como nos testes.
const readline = require("readline");
const Character = require("./Character");
const Mage = require("./Mage");
const Thief = require("./Thief");
const Warrior = require("./Warrior");

const classes = { character: Character, thief: Thief, mage: Mage, warrior: Warrior };
/** @type {Map<string, Character>} os personagens, pelo nome */
const arena = new Map();

/**
 * Cria o personagem de um comando como "add mage Lia 80 6 4 9".
 * @param {string[]} words
 */
function add([kind, name, ...points]) {
  if (arena.has(name)) console.log("fail: nome repetido");
  else arena.set(name, new classes[kind](name, ...points.map(Number)));
}

/**
 * O primeiro nome é o de quem age, e o último, o do alvo.
 * @param {string} command
 * @param {string[]} names
 */
function act(command, names) {
  const actor = arena.get(names[0]);
  const target = arena.get(names[names.length - 1]);
  if (!actor || !target) {
    console.log("fail: personagem nao encontrado");
  } else if (command === "attack") {
    if (actor === target) console.log("fail: alvo invalido");
    else actor.attack(target);
  } else if (command === "heal") {
    if (actor instanceof Mage) actor.heal(target);
    else console.log("fail: nao e mago");
  } else if (actor instanceof Warrior) {
    actor.switchStance();
  } else {
    console.log("fail: nao e guerreiro");
  }
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  console.log("$" + line);
  const [command, ...words] = line.trim().split(/ +/);
  if (command === "init") arena.clear();
  else if (command === "add") add(words);
  else if (["attack", "heal", "stance"].includes(command)) act(command, words);
  else if (command === "show") console.log([...arena.values()].join("\n") || "arena vazia");
  else if (command === "end") process.exit();
  else console.log("fail: comando invalido");
});
