/** Uma casa: a1 é (0, 0), e h8 é (7, 7). Pode ficar fora do tabuleiro, que é quem confere. */
public class Posicao {
    private final int linha;
    private final int coluna;

    /** A linha e a coluna se contam a partir de 0. */
    public Posicao(int linha, int coluna) {
        this.linha = linha;
        this.coluna = coluna;
    }

    /** A posição de um nome como "e4". */
    public static Posicao de(String casa) {
        return new Posicao(casa.charAt(1) - '1', casa.charAt(0) - 'a');
    }

    /** A linha: 0 é a primeira das brancas. */
    public int getLinha() {
        return linha;
    }

    /** A coluna: 0 é a coluna a. */
    public int getColuna() {
        return coluna;
    }

    /** A quantas linhas daqui fica outra posição. */
    public int linhasAte(Posicao outra) {
        return Math.abs(outra.linha - linha);
    }

    /** A quantas colunas daqui fica outra posição. */
    public int colunasAte(Posicao outra) {
        return Math.abs(outra.coluna - coluna);
    }

    /** O nome da casa, como "e4". */
    @Override
    public String toString() {
        return "" + (char) ('a' + coluna) + (linha + 1);
    }
}
