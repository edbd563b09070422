/** Anda para qualquer casa vizinha. */
public class Rei extends Peca {
    /** Um rei de uma cor, em uma casa. */
    public Rei(String cor, Posicao posicao) {
        super(cor, posicao, "Rei");
    }

    /** Uma casa, em qualquer direção. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int linhas = posicao.linhasAte(destino);
        int colunas = posicao.colunasAte(destino);
        return Math.max(linhas, colunas) == 1;
    }

    /** Do inglês, king. */
    @Override
    protected String letra() {
        return "k";
    }
}
