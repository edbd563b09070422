class Tabuleiro {
    private final Peca[][] casas = new Peca[8][8];

    void arrumar(Cor cor, int fundo, int frente) {
        Peca[] fila = {
            new Torre(cor), new Cavalo(cor), new Bispo(cor), new Rainha(cor), new Rei(cor),
            new Bispo(cor), new Cavalo(cor), new Torre(cor),
        };
        for (int c = 0; c < 8; c++) {
            colocar(fila[c], new Posicao(fundo, c));
            colocar(new Peao(cor), new Posicao(frente, c));
        }
    }

    Peca em(Posicao onde) { return casas[onde.linha()][onde.coluna()]; }

    void colocar(Peca peca, Posicao onde) {
        casas[onde.linha()][onde.coluna()] = peca;
        if (peca != null) peca.posicao = onde;
    }

    Peca levar(Posicao origem, Posicao destino) {
        Peca peca = em(origem), vitima = em(destino);
        colocar(null, origem);
        colocar(peca, destino);
        return vitima;
    }

    boolean livre(Posicao de, Posicao ate) {
        int dl = Integer.signum(ate.linha() - de.linha()), dc = Integer.signum(ate.coluna() - de.coluna());
        for (int l = de.linha() + dl, c = de.coluna() + dc; l != ate.linha() || c != ate.coluna(); l += dl, c += dc) {
            if (casas[l][c] != null) return false;
        }
        return true;
    }

    Peca[] pecas(Cor cor) {
        Peca[] todas = new Peca[17];
        int quantas = 0;
        for (Peca[] fila : casas) {
            for (Peca peca : fila) if (peca != null && peca.cor == cor) todas[quantas++] = peca;
        }
        return java.util.Arrays.copyOf(todas, quantas);
    }
}
