import java.util.ArrayList;
import java.util.List;

/** Uma matriz de 8 por 8. Cada casa guarda uma peça de qualquer classe, ou null. */
public class Tabuleiro {
    public static final int LADO = 8;

    /** Fica como no desenho: a primeira linha da matriz é a das pretas. */
    private final Peca[][] tabuleiro = new Peca[LADO][LADO];

    /** Arruma as 32 peças na posição padrão. */
    public void inicializar() {
        arrumar(Peca.BRANCAS, 0, 1);
        arrumar(Peca.PRETAS, LADO - 1, LADO - 2);
    }

    /** Diz se a posição é uma das 64 casas. */
    public boolean posicaoValida(Posicao posicao) {
        int linha = posicao.getLinha();
        int coluna = posicao.getColuna();
        return linha >= 0 && linha < LADO && coluna >= 0 && coluna < LADO;
    }

    /** A peça que está em uma casa, ou null. */
    public Peca pecaEm(Posicao casa) {
        return tabuleiro[LADO - 1 - casa.getLinha()][casa.getColuna()];
    }

    /** Põe uma peça na casa que ela diz ser a sua. */
    public void colocar(Peca peca) {
        guardar(peca.getPosicao(), peca);
    }

    /** Leva uma peça ao destino, sem conferir nada. Devolve a que estava lá, ou null. */
    public Peca mover(Posicao origem, Posicao destino) {
        Peca peca = pecaEm(origem);
        Peca capturada = pecaEm(destino);
        guardar(origem, null);
        peca.setPosicao(destino);
        colocar(peca);
        return capturada;
    }

    /** Diz se estão vazias as casas entre duas outras, na mesma reta ou diagonal. */
    public boolean caminhoLivre(Posicao origem, Posicao destino) {
        int passos = Math.max(origem.linhasAte(destino), origem.colunasAte(destino));
        int sobe = Integer.signum(destino.getLinha() - origem.getLinha());
        int anda = Integer.signum(destino.getColuna() - origem.getColuna());
        for (int i = 1; i < passos; i++) {
            Posicao casa = new Posicao(origem.getLinha() + i * sobe, origem.getColuna() + i * anda);
            if (pecaEm(casa) != null) {
                return false;
            }
        }
        return true;
    }

    /** As peças de uma cor, de a1 a h8. */
    public List<Peca> pecasDe(String cor) {
        List<Peca> pecas = new ArrayList<>();
        for (int linha = LADO - 1; linha >= 0; linha--) {
            for (Peca peca : tabuleiro[linha]) {
                if (peca != null && peca.getCor().equals(cor)) {
                    pecas.add(peca);
                }
            }
        }
        return pecas;
    }

    /** Onde está o rei de uma cor. */
    public Posicao reiDe(String cor) {
        for (Peca peca : pecasDe(cor)) {
            if (peca instanceof Rei) {
                return peca.getPosicao();
            }
        }
        throw new IllegalStateException("falta o rei das " + cor);
    }

    /** Onde está uma peça dessa cor que ataca a casa, ou null se nenhuma ataca. */
    public Posicao atacanteDe(Posicao casa, String cor) {
        for (Peca peca : pecasDe(cor)) {
            if (peca.ataca(casa, this)) {
                return peca.getPosicao();
            }
        }
        return null;
    }

    /** Experimenta um lance e o desfaz. Devolve de onde o rei de quem joga seria atacado, ou null. */
    public Posicao ameacaApos(Posicao origem, Posicao destino) {
        String cor = pecaEm(origem).getCor();
        Peca capturada = mover(origem, destino);
        Posicao ameaca = atacanteDe(reiDe(cor), Peca.corOposta(cor));
        mover(destino, origem);
        guardar(destino, capturada);
        return ameaca;
    }

    /** Desenha o tabuleiro, com as brancas embaixo. */
    public void mostrar() {
        for (int linha = 0; linha < LADO; linha++) {
            System.out.print(LADO - linha);
            for (Peca peca : tabuleiro[linha]) {
                System.out.print(" " + (peca == null ? "." : peca));
            }
            System.out.println();
        }
        System.out.println("  a b c d e f g h");
    }

    /** Arruma as 16 peças de um lado. */
    private void arrumar(String cor, int fundo, int frente) {
        colocar(new Torre(cor, new Posicao(fundo, 0)));
        colocar(new Cavalo(cor, new Posicao(fundo, 1)));
        colocar(new Bispo(cor, new Posicao(fundo, 2)));
        colocar(new Rainha(cor, new Posicao(fundo, 3)));
        colocar(new Rei(cor, new Posicao(fundo, 4)));
        colocar(new Bispo(cor, new Posicao(fundo, 5)));
        colocar(new Cavalo(cor, new Posicao(fundo, 6)));
        colocar(new Torre(cor, new Posicao(fundo, 7)));
        for (int coluna = 0; coluna < LADO; coluna++) {
            colocar(new Peao(cor, new Posicao(frente, coluna)));
        }
    }

    /** Troca o que há em uma casa. */
    private void guardar(Posicao casa, Peca peca) {
        tabuleiro[LADO - 1 - casa.getLinha()][casa.getColuna()] = peca;
    }
}
