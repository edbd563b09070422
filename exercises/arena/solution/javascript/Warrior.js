const Character = require("./Character");

/** O guerreiro, que ou ataca ou se protege com o escudo. */
class Warrior extends Character {
  /**
   * @param {string} name
   * @param {number} lifePts
   * @param {number} attackPts
   * @param {number} defensePts
   * @param {number} shieldPts
   */
  constructor(name, lifePts, attackPts, defensePts, shieldPts) {
    super(name, lifePts, attackPts, defensePts);
    this.shieldPts = shieldPts;
    this.stance = "ataque";
  }

  /**
   * Ataca como qualquer um, mas só em posição de ataque.
   * @param {Character} target
   */
  attack(target) {
    if (this.stance === "ataque") {
      super.attack(target);
    } else {
      console.log("fail: guerreiro em posicao de defesa");
    }
  }

  /** O escudo só conta em posição de defesa. */
  defense() {
    return this.stance === "defesa" ? super.defense() + this.shieldPts : super.defense();
  }

  /** Passa do ataque à defesa, ou volta. */
  switchStance() {
    this.stance = this.stance === "ataque" ? "defesa" : "ataque";
  }

  /** O que todo personagem mostra, o escudo e a posição. */
  toString() {
    return `${super.toString()}, E:${this.shieldPts}, P:${this.stance}`;
  }
}

module.exports = Warrior;
