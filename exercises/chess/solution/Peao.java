/** Anda reto, e captura na diagonal. */
public class Peao extends Peca {
    /** Um peão de uma cor, em uma casa. */
    public Peao(String cor, Posicao posicao) {
        super(cor, posicao, "Peao");
    }

    /** Uma casa vazia à frente, duas na saída, ou uma na diagonal para capturar. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        boolean reto = posicao.colunasAte(destino) == 0;
        boolean vazia = tabuleiro.pecaEm(destino) == null;
        if (reto && avanco(destino) == 1) {
            return vazia;
        }
        if (reto && avanco(destino) == 2) {
            return naCasaInicial() && vazia && tabuleiro.caminhoLivre(posicao, destino);
        }
        return ataca(destino, tabuleiro) && !vazia;
    }

    /** A única peça que não captura do jeito que anda. */
    @Override
    public boolean ataca(Posicao casa, Tabuleiro tabuleiro) {
        return avanco(casa) == 1 && posicao.colunasAte(casa) == 1;
    }

    /** Quantas linhas à frente fica uma casa. As brancas sobem, e as pretas descem. */
    private int avanco(Posicao casa) {
        int subida = casa.getLinha() - posicao.getLinha();
        return cor.equals(BRANCAS) ? subida : -subida;
    }

    /** Diz se ele ainda não andou. */
    private boolean naCasaInicial() {
        return posicao.getLinha() == (cor.equals(BRANCAS) ? 1 : 6);
    }

    /** Do inglês, pawn. */
    @Override
    protected String letra() {
        return "p";
    }
}
