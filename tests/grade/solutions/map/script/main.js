class Bicho {
  #nome
  constructor(nome) { this.#nome = nome }
  get nome() { return this.#nome }
}

class Terreno {
  static #CHAO = "."
  #casas

  constructor(colunas, linhas) {
    this.#casas = Array.from({ length: linhas }, () => Array(colunas).fill(Terreno.#CHAO))
  }

  contem(x, y) {
    return y >= 0 && y < this.#casas.length && x >= 0 && x < this.#casas[0].length
  }

  desenha(x, y) {
    this.#casas.forEach((linha, l) => console.log(linha.map((casa, c) => (l === y && c === x ? "@" : casa)).join(" ")))
  }
}

class Heroi {
  static #VAGAS = 6
  #nome
  #x = 0
  #y = 0
  #time = []

  constructor(nome) { this.#nome = nome }
  get x() { return this.#x }
  get y() { return this.#y }

  vaiPara(x, y) {
    this.#x = x
    this.#y = y
  }

  anda(rumo, terreno) {
    const [dx, dy] = { norte: [0, -1], sul: [0, 1], leste: [1, 0], oeste: [-1, 0] }[rumo] ?? [0, 0]
    if (terreno.contem(this.#x + dx, this.#y + dy)) this.vaiPara(this.#x + dx, this.#y + dy)
  }

  captura(novo) {
    if (this.#time.length >= Heroi.#VAGAS) return false
    this.#time.push(novo)
    return true
  }

  mostraTime() {
    console.log(`${this.#nome}: ${this.#time.map((bicho) => bicho.nome).join(", ")}`)
  }
}

class Partida {
  static #COLUNAS = 7
  static #LINHAS = 5
  #terreno = new Terreno(Partida.#COLUNAS, Partida.#LINHAS)
  #heroi = new Heroi("Bia")

  joga() {
    for (const rumo of ["sul", "leste"]) this.#heroi.anda(rumo, this.#terreno)
    this.#terreno.desenha(this.#heroi.x, this.#heroi.y)
  }
}

new Partida().joga()
