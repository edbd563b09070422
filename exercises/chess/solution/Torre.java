/** Desliza por linhas e colunas. */
public class Torre extends Peca {
    /** Uma torre de uma cor, em uma casa. */
    public Torre(String cor, Posicao posicao) {
        super(cor, posicao, "Torre");
    }

    /** Muda só a linha ou só a coluna, sem nada no caminho. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int linhas = posicao.linhasAte(destino);
        int colunas = posicao.colunasAte(destino);
        boolean reta = (linhas == 0) != (colunas == 0);
        return reta && tabuleiro.caminhoLivre(posicao, destino);
    }

    /** Do inglês, rook. */
    @Override
    protected String letra() {
        return "r";
    }
}
