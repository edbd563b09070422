// TODO: Rainha (q), Torre (r), Bispo (b), Cavalo (n) e Peao (p) / the other five pieces
public class Rei extends Peca {
    public Rei(String cor, Posicao posicao) {
        super(cor, "k", posicao);
    }

    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        // TODO: uma casa, em qualquer direção / one square, in any direction
        return false;
    }
}
