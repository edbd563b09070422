/** Anda e guarda uma equipe. Não conhece o mapa, e por isso não sabe onde ele termina. */
public class Treinador {
    private static final int MAX_POKEMONS = 6;

    private final String nome;
    private int x;
    private int y;
    private final Pokemon[] pokemons;

    /** Começa em (0, 0), com todas as vagas vazias. */
    public Treinador(String nome) {
        this.nome = nome;
        pokemons = new Pokemon[MAX_POKEMONS];
    }

    /** O nome. */
    public String getNome() {
        return nome;
    }

    /** A coluna. */
    public int getX() {
        return x;
    }

    /** A linha. */
    public int getY() {
        return y;
    }

    /** É público e não confere nada: quem mantém o treinador no mapa é o jogo. */
    public void setPosicao(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Dá um passo: "cima", "baixo", "esq" ou "dir". */
    public void mover(String direcao) {
        setPosicao(proximoX(direcao), proximoY(direcao));
    }

    /** A coluna em que um passo daria. */
    public int proximoX(String direcao) {
        return switch (direcao) {
            case "esq" -> x - 1;
            case "dir" -> x + 1;
            default -> x;
        };
    }

    /** A linha em que um passo daria. As linhas se contam de cima para baixo. */
    public int proximoY(String direcao) {
        return switch (direcao) {
            case "cima" -> y - 1;
            case "baixo" -> y + 1;
            default -> y;
        };
    }

    /** Põe o Pokemon na primeira vaga vazia. Devolve false se não houver nenhuma. */
    public boolean adicionarPokemon(Pokemon p) {
        for (int i = 0; i < MAX_POKEMONS; i++) {
            if (pokemons[i] == null) {
                pokemons[i] = p;
                return true;
            }
        }
        return false;
    }

    /** Mostra a equipe, sem as vagas vazias. */
    public void listar() {
        if (pokemons[0] == null) {
            System.out.println("equipe vazia");
        }
        for (int i = 0; i < MAX_POKEMONS; i++) {
            if (pokemons[i] != null) {
                System.out.println((i + 1) + ". " + pokemons[i]);
            }
        }
    }
}
