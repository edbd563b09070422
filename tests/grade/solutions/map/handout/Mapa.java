public class Mapa {
    private static final char CHAO = '.';
    private static final char GRAMA = 'w';
    private static final char TREINADOR = 'T';

    private final char[][] layout;
    private final int largura;
    private final int altura;

    public Mapa(int largura, int altura) {
        this.largura = largura;
        this.altura = altura;
        layout = new char[altura][largura];
        for (char[] linha : layout) {
            for (int i = 0; i < linha.length; i++) linha[i] = Math.random() < 0.3 ? GRAMA : CHAO;
        }
    }

    public boolean temGrama(int x, int y) {
        return layout[y][x] == GRAMA;
    }

    public boolean posicaoValida(int x, int y) {
        return x >= 0 && x < largura && y >= 0 && y < altura;
    }

    public void exibirMapa(int x, int y) {
        for (int l = 0; l < altura; l++) {
            for (int c = 0; c < largura; c++) {
                System.out.print((l == y && c == x ? TREINADOR : layout[l][c]) + " ");
            }
            System.out.println();
        }
        System.out.println("Em (" + x + ", " + y + ")");
    }
}
