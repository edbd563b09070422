class Peca {
  constructor(cor) {
    this.cor = cor;
  }
  movimentoValido() {
    return false;
  }
}
class Rei extends Peca {
  movimentoValido(dl, dc) {
    return Math.max(Math.abs(dl), Math.abs(dc)) === 1;
  }
}
class Rainha extends Peca {
  movimentoValido(dl, dc) {
    return dl * dc === 0 || dl * dl === dc * dc;
  }
}
class Torre extends Peca {
  movimentoValido(dl, dc) {
    return dl * dc === 0;
  }
}
class Bispo extends Peca {
  movimentoValido(dl, dc) {
    return dl * dl === dc * dc;
  }
}
class Cavalo extends Peca {
  movimentoValido(dl, dc) {
    return Math.abs(dl * dc) === 2;
  }
}
class Peao extends Peca {
  movimentoValido(dl, dc, linha, come) {
    const avanco = this.cor === "branco" ? -dl : dl;
    if (come) return avanco === 1 && Math.abs(dc) === 1;
    return dc === 0 && (avanco === 1 || (avanco === 2 && linha === (this.cor === "branco" ? 6 : 1)));
  }
}

const FILA = [Torre, Cavalo, Bispo, Rainha, Rei, Bispo, Cavalo, Torre];
const CASAS = [...Array(64).keys()];

class Partida {
  #casas = CASAS.map((i) => {
    const [linha, cor] = [i >> 3, i < 32 ? "preto" : "branco"];
    if (linha > 1 && linha < 6) return null;
    return linha % 7 === 0 ? new FILA[i % 8](cor) : new Peao(cor);
  });
  vez = "branco";
  estado = "jogando";

  jogar(origem, destino) {
    if (this.estado === "mate" || ![destino.linha, destino.coluna].every((n) => n >= 0 && n < 8)) return false;
    const [de, para] = [origem, destino].map((casa) => casa.linha * 8 + casa.coluna);
    if (!this.#vale(de, para)) return false;
    [this.#casas[para], this.#casas[de]] = [this.#casas[de], null];
    this.vez = this.vez === "branco" ? "preto" : "branco";
    if (!this.#atacado()) this.estado = "jogando";
    else this.estado = CASAS.some((a) => CASAS.some((b) => this.#vale(a, b))) ? "xeque" : "mate";
    return true;
  }

  #alcanca(de, para) {
    const [peca, alvo] = [this.#casas[de], this.#casas[para]];
    const [dl, dc] = [(para >> 3) - (de >> 3), (para % 8) - (de % 8)];
    if (alvo?.cor === peca.cor || !peca.movimentoValido(dl, dc, de >> 3, alvo !== null)) return false;
    const passo = peca instanceof Cavalo ? para - de : Math.sign(dl) * 8 + Math.sign(dc);
    for (let casa = de + passo; casa !== para; casa += passo) if (this.#casas[casa]) return false;
    return true;
  }

  #atacado() {
    const rei = this.#casas.findIndex((peca) => peca instanceof Rei && peca.cor === this.vez);
    return this.#casas.some((peca, casa) => peca && this.#alcanca(casa, rei));
  }

  #vale(de, para) {
    const [peca, alvo] = [this.#casas[de], this.#casas[para]];
    if (peca?.cor !== this.vez || !this.#alcanca(de, para)) return false;
    [this.#casas[para], this.#casas[de]] = [peca, null];
    const seguro = !this.#atacado();
    [this.#casas[para], this.#casas[de]] = [alvo, peca];
    return seguro;
  }
}
