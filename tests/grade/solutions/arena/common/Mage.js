const Character = require("./Character");

module.exports = class Mage extends Character {
  constructor(name, life, attack, defense, magic) {
    super(name, life, attack, defense);
    this.magic = magic;
  }

  hit(foe) {
    if (this.attack + this.magic <= foe.defense) return;
    foe.life -= this.attack + this.magic - foe.defense;
  }

  heal(ally) {
    ally.life += 2 * this.magic;
  }
};
