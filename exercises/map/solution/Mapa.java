/** Uma grade de casas. Os outros podem perguntar por uma casa, mas nunca recebem o layout. */
public class Mapa {
    private static final char CHAO = ' ';
    private static final char TREINADOR = 'T';
    private static final char BORDA = '|';

    private final int largura;
    private final int altura;
    private final char[][] layout;

    /** Um mapa só de chão. */
    public Mapa(int largura, int altura) {
        this.largura = largura;
        this.altura = altura;
        layout = new char[altura][largura];
        inicializarMapa();
    }

    /** Diz se (x, y) fica dentro do mapa: x é a coluna, e y, a linha. */
    public boolean posicaoValida(int x, int y) {
        return x >= 0 && x < largura && y >= 0 && y < altura;
    }

    /** Desenha o mapa, com o treinador sobre (x, y). O layout nunca guarda o treinador. */
    public void exibirMapa(int x, int y) {
        for (int linha = 0; linha < altura; linha++) {
            System.out.print(BORDA);
            for (int coluna = 0; coluna < largura; coluna++) {
                boolean aqui = coluna == x && linha == y;
                System.out.print((aqui ? TREINADOR : layout[linha][coluna]) + " ");
            }
            System.out.println(BORDA);
        }
    }

    /** Cobre todas as casas de chão. Na matriz, a linha vem primeiro. */
    private void inicializarMapa() {
        for (int linha = 0; linha < altura; linha++) {
            for (int coluna = 0; coluna < largura; coluna++) {
                layout[linha][coluna] = CHAO;
            }
        }
    }
}
