/** Desliza por linhas, colunas e diagonais. */
public class Rainha extends Peca {
    /** Uma rainha de uma cor, em uma casa. */
    public Rainha(String cor, Posicao posicao) {
        super(cor, posicao, "Rainha");
    }

    /** Como a torre ou como o bispo. */
    @Override
    public boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro) {
        int linhas = posicao.linhasAte(destino);
        int colunas = posicao.colunasAte(destino);
        boolean reta = (linhas == 0) != (colunas == 0);
        boolean diagonal = linhas == colunas && linhas > 0;
        return (reta || diagonal) && tabuleiro.caminhoLivre(posicao, destino);
    }

    /** Do inglês, queen. */
    @Override
    protected String letra() {
        return "q";
    }
}
