const Character = require("./Character");

module.exports = class Warrior extends Character {
  constructor(name, life, attack, defense, shield) {
    super(name, life, attack, defense); // as any other
    this.shield = shield;
    this.stance = "attack"; // at first
  }

  hit(rival) {
    if (this.stance !== "attack") return;
    rival.life -= this.attack - rival.defense;
  }

  switchStance() {
    if (this.stance === "attack") {
      this.stance = "defense";
      this.defense += this.shield;
    } else {
      this.defense -= this.shield;
      this.stance = "attack"; // again
    }
  }
};
