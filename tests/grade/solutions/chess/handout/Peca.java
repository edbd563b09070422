enum Cor {
    BRANCO, PRETO;

    Cor outra() { return this == BRANCO ? PRETO : BRANCO; }
}

record Posicao(int linha, int coluna) {
    boolean existe() { return linha >= 0 && linha < 8 && coluna >= 0 && coluna < 8; }
}

abstract class Peca {
    protected final Cor cor;
    protected Posicao posicao;

    Peca(Cor cor) { this.cor = cor; }

    abstract boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro);

    int linhas(Posicao destino) { return Math.abs(destino.linha() - posicao.linha()); }

    int colunas(Posicao destino) { return Math.abs(destino.coluna() - posicao.coluna()); }
}

class Rei extends Peca {
    Rei(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        return Math.max(linhas(destino), colunas(destino)) == 1;
    }
}

class Rainha extends Peca {
    Rainha(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int l = linhas(destino), c = colunas(destino);
        return (l == c || l * c == 0) && tabuleiro.livre(posicao, destino);
    }
}

class Torre extends Peca {
    Torre(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        return linhas(destino) * colunas(destino) == 0 && tabuleiro.livre(posicao, destino);
    }
}

class Bispo extends Peca {
    Bispo(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        return linhas(destino) == colunas(destino) && tabuleiro.livre(posicao, destino);
    }
}

class Cavalo extends Peca {
    Cavalo(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        return linhas(destino) * colunas(destino) == 2;
    }
}

class Peao extends Peca {
    Peao(Cor cor) { super(cor); }

    boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int avanco = (destino.linha() - posicao.linha()) * (cor == Cor.BRANCO ? -1 : 1);
        if (tabuleiro.em(destino) != null) return avanco == 1 && colunas(destino) == 1;
        if (colunas(destino) > 0) return false;
        boolean emCasa = posicao.linha() == (cor == Cor.BRANCO ? 6 : 1);
        return avanco == 1 || avanco == 2 && emCasa && tabuleiro.livre(posicao, destino);
    }
}
