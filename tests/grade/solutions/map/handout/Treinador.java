public class Treinador {
    private static final int MAX_POKEMONS = 6;

    private final String nome;
    private int x;
    private int y;
    private final Pokemon[] pokemons = new Pokemon[MAX_POKEMONS];
    private int total;

    public Treinador(String nome) {
        this.nome = nome;
    }

    public String getNome() { return nome; }
    public int getX() { return x; }
    public int getY() { return y; }

    public void setPosicao(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void mover(String direcao) {
        switch (direcao) {
            case "cima": y--; break;
            case "baixo": y++; break;
            case "esquerda": x--; break;
            case "direita": x++; break;
        }
    }

    public boolean adicionarPokemon(Pokemon novo) {
        if (total == MAX_POKEMONS) return false;
        pokemons[total++] = novo;
        return true;
    }

    public void listar() {
        for (int i = 0; i < total; i++) System.out.println(pokemons[i]);
    }
}
