export default class Ser {
  #folego;
  #punho;
  #couro;
  #teto;

  constructor(ficha) {
    const { alcunha, punho } = ficha;
    if (typeof alcunha !== "string") throw new Error("sem alcunha");
    this.alcunha = alcunha;
    this.#teto = ficha.folego;
    this.#folego = ficha.folego;
    this.#punho = punho;
    this.#couro = ficha.couro;
  }

  get punho() { return this.#punho; }
  get couro() { return this.#couro; }
  somar(quanto) { this.#folego = Math.min(this.#teto, Math.max(0, this.#folego + quanto)); }
  impacto(outro) { return this.punho - outro.couro; }
  investir(outro) { outro.somar(-Math.max(0, this.impacto(outro))); }
}
