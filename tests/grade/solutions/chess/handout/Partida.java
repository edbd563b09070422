public class Partida {
    private Tabuleiro tabuleiro;
    private Cor vez;
    private boolean xeque;
    private boolean encerrada;

    public void iniciarJogo() {
        tabuleiro = new Tabuleiro();
        tabuleiro.arrumar(Cor.BRANCO, 7, 6);
        tabuleiro.arrumar(Cor.PRETO, 0, 1);
        vez = Cor.BRANCO;
    }

    public boolean jogar(Posicao origem, Posicao destino) {
        if (encerrada || !destino.existe()) return false;
        Peca peca = tabuleiro.em(origem);
        if (peca == null || peca.cor != vez) return false;
        if (!pode(peca, destino)) return false;
        tabuleiro.levar(origem, destino);
        vez = peca.cor.outra();
        xeque = emXeque(vez);
        if (emXequeMate(vez)) encerrada = true;
        return true;
    }

    private boolean pode(Peca peca, Posicao destino) {
        Peca alvo = tabuleiro.em(destino);
        if (alvo != null && alvo.cor == peca.cor) return false;
        return peca.movimentoValido(destino, tabuleiro) && seguro(peca, destino);
    }

    private boolean seguro(Peca peca, Posicao destino) {
        Posicao origem = peca.posicao;
        Peca vitima = tabuleiro.levar(origem, destino);
        boolean exposto = emXeque(peca.cor);
        tabuleiro.colocar(peca, origem);
        tabuleiro.colocar(vitima, destino);
        return !exposto;
    }

    private boolean emXeque(Cor cor) {
        for (Peca rei : tabuleiro.pecas(cor)) {
            if (!(rei instanceof Rei)) continue;
            for (Peca rival : tabuleiro.pecas(cor.outra())) {
                if (rival.movimentoValido(rei.posicao, tabuleiro)) return true;
            }
        }
        return false;
    }

    public boolean emXequeMate(Cor cor) {
        if (!emXeque(cor)) return false;
        for (Peca defensor : tabuleiro.pecas(cor)) {
            for (int casa = 0; casa < 64; casa++) {
                if (pode(defensor, new Posicao(casa / 8, casa % 8))) return false;
            }
        }
        return true;
    }
}
