const Character = require("./Character");

class Thief extends Character {
  // TODO: sobrescrever attack / override attack
}

module.exports = Thief;
