const prompt = require("prompt-sync")();
const Thief = require("./Thief");
const Warrior = require("./Warrior");

const [thief, warrior] = [new Thief("Bia", 80, 14, 3), new Warrior("Caio", 120, 12, 6, 4)];
while (prompt("Attack? ") !== "no") thief.hit(warrior);
