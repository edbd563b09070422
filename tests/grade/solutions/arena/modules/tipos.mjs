import Ser from "./ser.mjs";

export class Sombra extends Ser {
  impacto(outro) { return 2 * super.impacto(outro); }
}

export class Sabio extends Ser {
  #brilho;

  constructor({ brilho, ...resto }) {
    super(resto);
    this.#brilho = brilho;
  }

  impacto(outro) { return super.impacto(outro) + this.#brilho; }
  benzer(outro) { outro.somar(2 * this.#brilho); }
}

export class Muro extends Ser {
  #placa;
  #recolhido = true;

  constructor(ficha) {
    super(ficha);
    this.#placa = ficha.placa;
  }

  get couro() { return super.couro + (this.#recolhido ? this.#placa : 0); }
  virar() { this.#recolhido = !this.#recolhido; }

  investir(outro) {
    if (this.#recolhido) throw new Error("recolhido");
    super.investir(outro);
  }
}

console.log(await Promise.resolve(new Sombra({ alcunha: "Bia", folego: 9, punho: 5, couro: 1 })));
