public class Pokemon {
    private final String nome;
    private final int nivel = 1;

    public Pokemon(String nome) {
        this.nome = nome;
    }

    public String getNome() {
        return nome;
    }

    public int getNivel() {
        return nivel;
    }
}
