/** Dois jogadores, um tabuleiro, e as regras que nenhuma peça conhece sozinha. */
public class Partida {
    private String vez;
    /** Fica null enquanto a partida não termina. */
    private String resultado;
    private Tabuleiro tabuleiro;
    private Jogador jogador1;
    private Jogador jogador2;

    /** Começa da posição padrão, com as brancas. */
    public void iniciarJogo() {
        Tabuleiro padrao = new Tabuleiro();
        padrao.inicializar();
        iniciarJogo(padrao, Peca.BRANCAS);
    }

    /** Começa de qualquer posição que tenha os dois reis. */
    public void iniciarJogo(Tabuleiro tabuleiro, String vez) {
        this.tabuleiro = tabuleiro;
        this.vez = vez;
        jogador1 = new Jogador(Peca.BRANCAS);
        jogador2 = new Jogador(Peca.PRETAS);
        resultado = verificarFim();
    }

    /** Confere um lance, joga-o e passa a vez. Um lance recusado não muda nada. */
    public void mover(Posicao origem, Posicao destino) {
        if (!validar(origem, destino)) {
            return;
        }
        Peca capturada = tabuleiro.mover(origem, destino);
        if (capturada != null) {
            jogadorDaVez().capturar(capturada);
        }
        alternarJogador();
        boolean xeque = emXeque();
        if (resultado != null) {
            System.out.println(resultado);
        } else if (xeque) {
            System.out.println("xeque");
        }
    }

    /** Diz se o rei de quem tem a vez está atacado. */
    public boolean emXeque() {
        return tabuleiro.atacanteDe(tabuleiro.reiDe(vez), Peca.corOposta(vez)) != null;
    }

    /** De quem é a vez, ou como a partida terminou. */
    public String situacao() {
        if (resultado != null) {
            return resultado;
        }
        return "vez das " + vez + (emXeque() ? ", xeque" : "");
    }

    /** Desenha o tabuleiro. */
    public void mostrar() {
        tabuleiro.mostrar();
    }

    /** Pergunta ao tabuleiro, ao jogador e à peça. A segurança do rei é regra da partida. */
    private boolean validar(Posicao origem, Posicao destino) {
        if (resultado != null) {
            return recusar("partida encerrada");
        }
        if (!tabuleiro.posicaoValida(origem) || !tabuleiro.posicaoValida(destino)) {
            return recusar("fora do tabuleiro");
        }
        Peca peca = tabuleiro.pecaEm(origem);
        if (peca == null) {
            return recusar("casa vazia");
        }
        if (!jogadorDaVez().controla(peca)) {
            return recusar("nao e sua vez");
        }
        if (temAliada(destino)) {
            return recusar("peca da mesma cor");
        }
        if (!peca.movimentoValido(destino, tabuleiro)) {
            return recusar("movimento invalido");
        }
        if (!reiFicaSeguro(origem, destino)) {
            return recusar("rei em xeque");
        }
        return true;
    }

    /** Diz o motivo, e devolve sempre false. */
    private boolean recusar(String motivo) {
        System.out.println("fail: " + motivo);
        return false;
    }

    /** Diz se há nessa casa uma peça de quem tem a vez. */
    private boolean temAliada(Posicao casa) {
        Peca peca = tabuleiro.pecaEm(casa);
        return peca != null && peca.getCor().equals(vez);
    }

    /** Diz se, depois do lance, o rei de quem joga fica fora de xeque. */
    private boolean reiFicaSeguro(Posicao origem, Posicao destino) {
        return tabuleiro.ameacaApos(origem, destino) == null;
    }

    /** Passa a vez, e vê se o outro lado ainda pode jogar. */
    private void alternarJogador() {
        vez = Peca.corOposta(vez);
        resultado = verificarFim();
    }

    /** O resultado, ou null se a partida continua. Um xeque só é mate quando não resta lance. */
    private String verificarFim() {
        if (temLanceLegal()) {
            return null;
        }
        if (emXeque()) {
            return "xeque-mate: " + Peca.corOposta(vez) + " vencem";
        }
        // Além do enunciado: sem lance e sem xeque, é empate.
        return "empate: afogamento";
    }

    /** Tenta cada peça em cada casa, e para no primeiro lance que vale. */
    private boolean temLanceLegal() {
        for (Peca peca : tabuleiro.pecasDe(vez)) {
            for (int linha = 0; linha < Tabuleiro.LADO; linha++) {
                for (int coluna = 0; coluna < Tabuleiro.LADO; coluna++) {
                    Posicao destino = new Posicao(linha, coluna);
                    if (!temAliada(destino)
                            && peca.movimentoValido(destino, tabuleiro)
                            && reiFicaSeguro(peca.getPosicao(), destino)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** O jogador1 tem as brancas. */
    private Jogador jogadorDaVez() {
        return vez.equals(Peca.BRANCAS) ? jogador1 : jogador2;
    }
}
