const Character = require("./Character");

/** O mago, cuja magia reforça o ataque e cura. */
class Mage extends Character {
  /**
   * @param {string} name
   * @param {number} lifePts
   * @param {number} attackPts
   * @param {number} defensePts
   * @param {number} magicPts
   */
  constructor(name, lifePts, attackPts, defensePts, magicPts) {
    super(name, lifePts, attackPts, defensePts);
    this.magicPts = magicPts;
  }

  /**
   * Soma a magia ao ataque.
   * @param {Character} target
   */
  attack(target) {
    target.takeDamage(this.attackPts + this.magicPts - target.defense());
  }

  /**
   * Dá ao alvo, em vida, o dobro da magia.
   * @param {Character} target
   */
  heal(target) {
    target.lifePts += 2 * this.magicPts;
  }

  /** O que todo personagem mostra, e a magia. */
  toString() {
    return `${super.toString()}, M:${this.magicPts}`;
  }
}

module.exports = Mage;
