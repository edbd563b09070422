/** Salta em L. */
public class Cavalo extends Peca {
    /** Um cavalo de uma cor, em uma casa. */
    public Cavalo(String cor, Posicao posicao) {
        super(cor, posicao, "Cavalo");
    }

    /** Duas casas para um lado e uma para o outro. Como salta, nem consulta o tabuleiro. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int linhas = posicao.linhasAte(destino);
        int colunas = posicao.colunasAte(destino);
        return (linhas == 2 && colunas == 1) || (linhas == 1 && colunas == 2);
    }

    /** Do inglês, knight. */
    @Override
    protected String letra() {
        return "n";
    }
}
