public class Tabuleiro {
    private static final int LADO = 8;

    private final Peca[][] tabuleiro = new Peca[LADO][LADO];

    public Tabuleiro() {
        colocar(new Rei("brancas", Posicao.de("e1")));
        colocar(new Rei("pretas", Posicao.de("e8")));
        // TODO: as outras 30 peças / the other 30 pieces
    }

    private void colocar(Peca peca) {
        tabuleiro[peca.posicao.linha()][peca.posicao.coluna()] = peca;
    }

    public void mostrar() {
        for (int linha = LADO - 1; linha >= 0; linha--) {
            System.out.print(linha + 1);
            for (Peca peca : tabuleiro[linha]) {
                System.out.print(" " + (peca == null ? "." : peca));
            }
            System.out.println();
        }
        System.out.println("  a b c d e f g h");
    }
}
