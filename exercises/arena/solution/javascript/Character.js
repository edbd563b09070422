/** A classe base: um nome, e pontos de vida, de ataque e de defesa. */
class Character {
  /**
   * @param {string} name
   * @param {number} lifePts
   * @param {number} attackPts
   * @param {number} defensePts
   */
  constructor(name, lifePts, attackPts, defensePts) {
    this.name = name;
    this.lifePts = lifePts;
    this.attackPts = attackPts;
    this.defensePts = defensePts;
  }

  /**
   * Tira do alvo a diferença entre este ataque e a defesa dele.
   * @param {Character} target
   */
  attack(target) {
    target.takeDamage(this.attackPts - target.defense());
  }

  /** A defesa que vale contra um ataque, agora. */
  defense() {
    return this.defensePts;
  }

  /**
   * Perde vida. Além do enunciado: um ataque fraco não cura o alvo.
   * @param {number} damage
   */
  takeDamage(damage) {
    this.lifePts -= Math.max(0, damage);
  }

  /** O nome, a classe do objeto e os pontos. */
  toString() {
    return `${this.name} (${this.constructor.name}) V:${this.lifePts}, A:${this.attackPts}, D:${this.defensePts}`;
  }
}

module.exports = Character;
