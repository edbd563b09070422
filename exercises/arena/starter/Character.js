class Character {
  constructor(name, lifePts, attackPts, defensePts) {
    this.name = name;
    this.lifePts = lifePts;
    this.attackPts = attackPts;
    this.defensePts = defensePts;
  }

  attack(target) {
    // TODO: tirar vida do alvo / take some of the target's life
  }

  toString() {
    return `${this.name} (${this.constructor.name}) V:${this.lifePts}, A:${this.attackPts}, D:${this.defensePts}`;
  }
}

module.exports = Character;
