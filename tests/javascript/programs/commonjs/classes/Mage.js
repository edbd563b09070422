const { Character } = require(".")
module.exports = class Mage extends Character { constructor(name, magic) { super(name); this.magic = magic } hit() { return super.hit() + this.magic } }
