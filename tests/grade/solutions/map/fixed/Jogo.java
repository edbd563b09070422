public class Jogo {
    private final Mapa mapa = new Mapa();
    private final Treinador treinador = new Treinador("Bia", mapa);
}

class Mapa {
    private static final int COLUNAS = 9;
    private static final int LINHAS = 4;

    private final int[][] casas = new int[COLUNAS][LINHAS];

    boolean posicaoValida(int x, int y) {
        return x >= 0 && y >= 0 && x < COLUNAS && y < LINHAS;
    }

    void exibirMapa(int x, int y) {
        for (int j = 0; j < LINHAS; j++) {
            for (int i = 0; i < COLUNAS; i++) System.out.print(i == x && j == y ? "🧢" : casas[i][j] + " ");
            System.out.println();
        }
    }
}

class Treinador {
    private static final int MAX = 6;

    private final Mapa mapa;
    private final Pokemon[] equipe = new Pokemon[MAX];
    private int x, y;

    Treinador(String nome, Mapa mapa) { this.mapa = mapa; }

    int getX() { return x; }
    int getY() { return y; }

    void setPosicao(int x, int y) {
        if (!mapa.posicaoValida(x, y)) return;
        this.x = x;
        this.y = y;
    }

    void mover(char tecla) {
        if (tecla == 'C') setPosicao(x, y - 1);
        else if (tecla == 'B') setPosicao(x, y + 1);
        else if (tecla == 'E') setPosicao(x - 1, y);
        else setPosicao(x + 1, y);
    }

    boolean adicionarPokemon(Pokemon novo) {
        for (int i = 0; i < MAX; i++) {
            if (equipe[i] == null) {
                equipe[i] = novo;
                return true;
            }
        }
        return false;
    }

    void listar() {
        for (Pokemon um : equipe) {
            if (um != null) System.out.println(um.nome().toUpperCase());
        }
    }
}

record Pokemon(String nome, int nivel) {}
