import java.util.Scanner;

public class Jogo {
    private static final int LARGURA_MAPA = 8;
    private static final int ALTURA_MAPA = 5;

    private final Mapa mapa = new Mapa(LARGURA_MAPA, ALTURA_MAPA);
    private final Treinador treinador;

    public Jogo(String nome) {
        treinador = new Treinador(nome);
    }

    public void iniciar() {
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNext()) {
            int x = treinador.getX(), y = treinador.getY();
            treinador.mover(entrada.next());
            if (!mapa.posicaoValida(treinador.getX(), treinador.getY())) treinador.setPosicao(x, y);
            mapa.exibirMapa(treinador.getX(), treinador.getY());
        }
    }

    public static void main(String[] args) {
        new Jogo("Bia").iniciar();
    }
}
