public class Pokemon {
    private final String nome;
    private int nivel = 1;

    public Pokemon(String nome) {
        this.nome = nome;
    }

    @Override
    public String toString() {
        return nome + ", nível " + nivel;
    }
}
