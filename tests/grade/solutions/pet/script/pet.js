const CAUSES = ["fraqueza", "fome", "sujeira"];

class Buddy {
  #tops;
  #levels;
  #gems = 0;
  #turns = 0;

  constructor(vigour, belly, shine) {
    this.#tops = [vigour, belly, shine];
    this.#levels = [vigour, belly, shine];
  }

  #live(changes, gems, turns) {
    if (this.#levels.includes(0)) return console.log("fail: pet esta morto");
    this.#levels = this.#levels.map((level, at) => Math.max(0, Math.min(this.#tops[at], level + changes[at])));
    this.#gems += gems;
    this.#turns += turns;
    this.#levels.forEach((level, at) => level === 0 && console.log("fail: pet morreu de " + CAUSES[at]));
  }

  romp() {
    this.#live([-2, -1, -3], 1, 1);
  }

  munch() {
    this.#live([-1, 4, -2], 0, 1);
  }

  scrub() {
    this.#live([-3, -1, Infinity], 0, 2);
  }

  doze() {
    const lost = this.#tops[0] - this.#levels[0];
    if (lost < 5 && !this.#levels.includes(0)) console.log("fail: nao esta com sono");
    else this.#live([lost, -1, 0], 0, lost);
  }
}

module.exports = { Buddy };
