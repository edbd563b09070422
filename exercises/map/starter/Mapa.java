public class Mapa {
    // TODO: atributos e constantes / fields and constants

    public Mapa(int largura, int altura) {
        // TODO: criar o layout / make the layout
    }

    public void exibirMapa(int x, int y) {
        // TODO: desenhar, com T em (x, y) / draw it, with T at (x, y)
    }

    public boolean posicaoValida(int x, int y) {
        // TODO: dentro do mapa? / inside the map?
        return false;
    }
}
