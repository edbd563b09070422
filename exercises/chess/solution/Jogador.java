import java.util.ArrayList;
import java.util.List;

/** Um dos dois jogadores, que controla as peças de uma cor. */
public class Jogador {
    private final String cor;
    /** Além do enunciado: os nomes das peças que ele tomou. */
    private final List<String> capturadas = new ArrayList<>();

    /** Um jogador que ainda não capturou nada. */
    public Jogador(String cor) {
        this.cor = cor;
    }

    /** Diz se a peça é deste jogador. */
    public boolean controla(Peca peca) {
        return peca.getCor().equals(cor);
    }

    /** Além do enunciado: anota uma peça tomada do rival. */
    public void capturar(Peca peca) {
        capturadas.add(peca.getNome());
    }

    /** Além do enunciado: uma cópia da lista, para que ninguém a mude por fora. */
    public List<String> getCapturadas() {
        return new ArrayList<>(capturadas);
    }
}
