const Character = require("./Character");

class Mage extends Character {
  // TODO: magicPts, attack, heal, toString
}

module.exports = Mage;
