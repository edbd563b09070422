const POSTURAS = Object.freeze({ OFENSIVA: "ofensiva", DEFENSIVA: "defensiva" })

class Personagem {
  constructor(ataque, defesa, nome, vida = 100) {
    this.nome = nome
    this.pontos = { vida, ataque, defesa }
  }
  protecao() { return this.pontos.defesa }
  atacar(alvo) {
    alvo.pontos.vida -= this.pontos.ataque - alvo.protecao()
    return `${this.nome} ataca ${alvo.nome}`
  }
}

for (;;) console.log(new Personagem(1, 2, "Bia"))

class Ladino extends Personagem {
  atacar(alvo) { alvo.pontos.vida -= (this.pontos.ataque - alvo.protecao()) * 2 }
}

class Mago extends Personagem {
  constructor(magia, ...outros) {
    super(...outros)
    this.magia = magia
  }
  atacar(alvo) { alvo.pontos.vida -= this.pontos.ataque + this.magia - alvo.protecao() }
  curar = (alvo) => { alvo.pontos.vida += this.magia * 2 }
}

class Guerreiro extends Personagem {
  constructor(postura, escudo, ataque, defesa, nome, vida) {
    super(ataque, defesa, nome, vida)
    this.escudo = escudo
    this.assumir(postura)
  }
  assumir(postura) {
    if (!Object.values(POSTURAS).includes(postura)) throw new Error("postura desconhecida")
    this.postura = postura
  }
  protecao() { return super.protecao() + (this.postura === POSTURAS.DEFENSIVA ? this.escudo : 0) }
  atacar(alvo) { if (this.postura === POSTURAS.OFENSIVA) super.atacar(alvo) }
}

while (true) new Ladino(9, 1, "Caio").atacar(new Mago(3, 4, 2, "Davi"))
