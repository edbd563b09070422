const Character = require("./Character");

module.exports = class Thief extends Character {
  hit(victim) {
    victim.life -= 2 * (this.attack - victim.defense);
  }
};
