/** Uma peça qualquer. O tabuleiro e a partida só conhecem este tipo. */
public abstract class Peca {
    public static final String BRANCAS = "brancas";
    public static final String PRETAS = "pretas";

    protected String cor;
    protected Posicao posicao;
    protected String nome;

    /** A parte que toda peça herda. */
    protected Peca(String cor, Posicao posicao, String nome) {
        this.cor = cor;
        this.posicao = posicao;
        this.nome = nome;
    }

    /** Diz se a regra desta peça a leva ao destino. Da vez e do xeque, quem cuida é a partida. */
    public abstract boolean movimentoValido(Posicao destino, Tabuleiro tabuleiro);

    /** A letra da peça no desenho do tabuleiro. */
    protected abstract String letra();

    /** Diz se ela poderia capturar nessa casa. Quase toda peça captura do jeito que anda. */
    public boolean ataca(Posicao casa, Tabuleiro tabuleiro) {
        return movimentoValido(casa, tabuleiro);
    }

    /** A cor do outro lado. */
    public static String corOposta(String cor) {
        return cor.equals(BRANCAS) ? PRETAS : BRANCAS;
    }

    /** A cor: BRANCAS ou PRETAS. */
    public String getCor() {
        return cor;
    }

    /** A casa em que ela está. */
    public Posicao getPosicao() {
        return posicao;
    }

    /** O nome, como "Torre". */
    public String getNome() {
        return nome;
    }

    /** Só o tabuleiro deve chamar, para que a peça e a matriz não discordem. */
    public void setPosicao(Posicao posicao) {
        this.posicao = posicao;
    }

    /** A letra, maiúscula para as brancas. */
    @Override
    public String toString() {
        return cor.equals(BRANCAS) ? letra().toUpperCase() : letra();
    }
}
