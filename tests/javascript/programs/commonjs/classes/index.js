exports.Character = class Character { constructor(name) { this.name = name } hit() { return 1 } }
