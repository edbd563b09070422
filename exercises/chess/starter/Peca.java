public abstract class Peca {
    protected final String cor;
    protected final String nome;
    protected Posicao posicao;

    protected Peca(String cor, String nome, Posicao posicao) {
        this.cor = cor;
        this.nome = nome;
        this.posicao = posicao;
    }

    public abstract boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro);

    @Override
    public String toString() {
        return cor.equals("brancas") ? nome.toUpperCase() : nome;
    }
}
