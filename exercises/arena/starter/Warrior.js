const Character = require("./Character");

class Warrior extends Character {
  // TODO: shieldPts, stance, attack, switchStance, toString
}

module.exports = Warrior;
