/** Uma criatura com nome e nível. */
public class Pokemon {
    private static final int NIVEL_INICIAL = 1;

    private final String nome;
    private final int nivel;

    /** Um Pokemon no primeiro nível. */
    public Pokemon(String nome) {
        this(nome, NIVEL_INICIAL);
    }

    /** Além do enunciado: um Pokemon de qualquer nível. */
    public Pokemon(String nome, int nivel) {
        this.nome = nome;
        this.nivel = nivel;
    }

    /** O nome. */
    public String getNome() {
        return nome;
    }

    /** O nível. */
    public int getNivel() {
        return nivel;
    }

    /** O nome e o nível, como aparecem na lista. */
    @Override
    public String toString() {
        return nome + " (nivel " + nivel + ")";
    }
}
