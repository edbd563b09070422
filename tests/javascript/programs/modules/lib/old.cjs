const twice = (n) => 2 * n;
module.exports = { twice };
