/** Desliza pelas diagonais. */
public class Bispo extends Peca {
    /** Um bispo de uma cor, em uma casa. */
    public Bispo(String cor, Posicao posicao) {
        super(cor, posicao, "Bispo");
    }

    /** Tantas linhas quantas colunas, sem nada no caminho. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int linhas = posicao.linhasAte(destino);
        int colunas = posicao.colunasAte(destino);
        boolean diagonal = linhas == colunas && linhas > 0;
        return diagonal && tabuleiro.caminhoLivre(posicao, destino);
    }

    /** Do inglês, bishop. */
    @Override
    protected String letra() {
        return "b";
    }
}
