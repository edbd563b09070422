module.exports = class Character {
  constructor(name, life, attack, defense) {
    this.name = name;
    this.life = life;
    this.attack = attack;
    this.defense = defense;
  }

  hit(target) {
    target.life -= this.attack - target.defense;
  }
};
