enum Postura { ATAQUE, DEFESA }

abstract class Personagem {
    private final String nome;
    private double vida;
    protected final double ataque;
    private final double defesa;

    Personagem(String nome, double ataque, double defesa, double vida) {
        if (vida <= 0 || vida > 100) throw new IllegalArgumentException("vida");
        this.nome = nome;
        this.ataque = ataque;
        this.defesa = defesa;
        this.vida = vida;
    }

    double getDefesa() { return defesa; }
    void somar(double pontos) { vida = Math.max(0, vida + pontos); }
    void atacar(Personagem alvo) { alvo.somar(alvo.getDefesa() - ataque); }
}

class Ladrao extends Personagem {
    Ladrao(String nome, double ataque, double defesa, double vida) { super(nome, ataque, defesa, vida); }

    @Override
    void atacar(Personagem vitima) { vitima.somar(2 * (vitima.getDefesa() - ataque)); }
}

class Mago extends Personagem {
    private final int magia;

    Mago(String nome, int magia, double ataque, double defesa, double vida) {
        super(nome, ataque, defesa, vida);
        this.magia = magia;
    }

    @Override
    void atacar(Personagem rival) { rival.somar(rival.getDefesa() - ataque - magia); }
    void curar(Personagem amigo) { amigo.somar(2 * magia); }
}

class Guerreiro extends Personagem {
    private final int escudo;
    private Postura postura;

    Guerreiro(String nome, double ataque, double defesa, double vida, int escudo, Postura postura) {
        super(nome, ataque, defesa, vida);
        this.escudo = escudo;
        this.postura = postura;
    }

    void setPostura(Postura nova) { postura = nova; }

    @Override
    double getDefesa() { return super.getDefesa() + (postura == Postura.DEFESA ? escudo : 0); }

    @Override
    void atacar(Personagem inimigo) {
        if (postura != Postura.ATAQUE) throw new IllegalStateException("em defesa");
        super.atacar(inimigo);
    }
}
