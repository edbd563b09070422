/** Os cenários que o enunciado pede. Cada conferência imprime "ok" ou "FALHOU". */
public class MainTestes {
    private static Tabuleiro tabuleiro;
    private static Partida partida;
    private static int falhas;

    /** Roda todos os cenários, e termina com erro se algum falhar. */
    public static void main(String[] args) {
        testarMovimentoValido();
        testarMovimentoInvalido();
        testarCaptura();
        testarXeque();
        testarXequeMate();
        System.out.println("falhas: " + falhas);
        if (falhas > 0) {
            System.exit(1);
        }
    }

    /** O cavalo salta os peões. */
    private static void testarMovimentoValido() {
        comecar();
        jogar("g1", "f3");
        conferir("o cavalo vai de g1 a f3", pecaEm("g1") == null && pecaEm("f3") instanceof Cavalo);
        conferir("a vez passa", partida.situacao().equals("vez das pretas"));
    }

    /** Um lance recusado deixa tudo como estava. */
    private static void testarMovimentoInvalido() {
        comecar();
        jogar("a1", "a3");
        conferir("a torre nao salta", pecaEm("a3") == null);
        jogar("a1", "b1");
        conferir("nao se captura a propria peca", pecaEm("b1") instanceof Cavalo);
        jogar("h1", "i1");
        conferir("nao se sai do tabuleiro", pecaEm("h1") instanceof Torre);
        conferir("a vez nao passa", partida.situacao().equals("vez das brancas"));
    }

    /** Uma posição montada à mão, com uma captura à vista. */
    private static void testarCaptura() {
        tabuleiro = new Tabuleiro();
        tabuleiro.colocar(new Rei(Peca.BRANCAS, Posicao.de("e1")));
        tabuleiro.colocar(new Rei(Peca.PRETAS, Posicao.de("e8")));
        tabuleiro.colocar(new Torre(Peca.BRANCAS, Posicao.de("a1")));
        tabuleiro.colocar(new Peao(Peca.PRETAS, Posicao.de("a5")));
        partida = new Partida();
        partida.iniciarJogo(tabuleiro, Peca.BRANCAS);
        jogar("a1", "a5");
        conferir("a torre toma o lugar do peao", pecaEm("a5") instanceof Torre);
        conferir("o peao sai do jogo", tabuleiro.pecasDe(Peca.PRETAS).size() == 1);
    }

    /** Um xeque que tem defesa não é mate. */
    private static void testarXeque() {
        comecar();
        jogar("e2", "e4");
        jogar("f7", "f6");
        jogar("d1", "h5");
        conferir("e xeque, e nao mate", partida.situacao().equals("vez das pretas, xeque"));
        jogar("a7", "a6");
        conferir("nao se ignora um xeque", pecaEm("a6") == null);
        jogar("g7", "g6");
        conferir("o peao cobre o rei", partida.situacao().equals("vez das brancas"));
    }

    /** O mate do louco, o mais curto que há. */
    private static void testarXequeMate() {
        comecar();
        jogar("f2", "f3");
        jogar("e7", "e5");
        jogar("g2", "g4");
        jogar("d8", "h4");
        conferir("e mate", partida.situacao().equals("xeque-mate: pretas vencem"));
        jogar("a2", "a3");
        conferir("a partida acabou", pecaEm("a3") == null);
    }

    /** Uma partida nova, na posição padrão. */
    private static void comecar() {
        tabuleiro = new Tabuleiro();
        tabuleiro.inicializar();
        partida = new Partida();
        partida.iniciarJogo(tabuleiro, Peca.BRANCAS);
    }

    /** Tenta um lance. */
    private static void jogar(String origem, String destino) {
        partida.mover(Posicao.de(origem), Posicao.de(destino));
    }

    /** A peça que está na casa com esse nome, ou null. */
    private static Peca pecaEm(String casa) {
        return tabuleiro.pecaEm(Posicao.de(casa));
    }

    /** Imprime o resultado de uma conferência, e conta as que falham. */
    private static void conferir(String descricao, boolean passou) {
        System.out.println((passou ? "ok: " : "FALHOU: ") + descricao);
        if (!passou) {
            falhas++;
        }
    }
}
