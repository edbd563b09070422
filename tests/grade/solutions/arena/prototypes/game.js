function Hero(name, hp, atk, def) {
  Object.assign(this, { name, hp, atk, def });
}
Hero.prototype.attack = function (other) {
  other.hp -= this.atk - other.def;
};

function Rogue(name, hp, atk, def) {
  Hero.call(this, name, hp, atk, def);
}
Rogue.prototype = Object.create(Hero.prototype);
Rogue.prototype.attack = function (other) {
  other.hp -= 2 * (this.atk - other.def);
};

function Wizard(name, hp, atk, def, mana) {
  Hero.call(this, name, hp, atk, def);
  this.mana = mana;
}
Object.setPrototypeOf(Wizard.prototype, Hero.prototype);
Wizard.prototype.attack = function (other) {
  other.hp -= this.atk + this.mana - other.def;
};
Wizard.prototype.mend = function (other) {
  other.hp += this.mana * 2;
};

function Knight(name, hp, atk, def, shield) {
  Hero.call(this, name, hp, atk, def);
  this.shield = shield;
  this.mode = 0;
}
Knight.prototype = Object.create(Hero.prototype);
Knight.prototype.attack = function (other) {
  if (this.mode === 0) Hero.prototype.attack.call(this, other);
};
Knight.prototype.raise = function () {
  if (this.mode === 0) this.def += this.shield;
  this.mode = 1;
};
Knight.prototype.lower = function () {
  if (this.mode === 1) this.def -= this.shield;
  this.mode = 0;
};

document.querySelector("button").onclick = () => new Knight("Bia", 9, 5, 1, 2).raise();
