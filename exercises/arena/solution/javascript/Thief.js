const Character = require("./Character");

/** O ladino, que bate em dobro. */
class Thief extends Character {
  /**
   * Dobra a diferença, e não o ataque.
   * @param {Character} target
   */
  attack(target) {
    target.takeDamage(2 * (this.attackPts - target.defense()));
  }
}

module.exports = Thief;
