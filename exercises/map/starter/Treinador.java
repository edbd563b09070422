public class Treinador {
    private final String nome;
    // TODO: posição e equipe / position and team

    public Treinador(String nome) {
        this.nome = nome;
    }

    public String getNome() {
        return nome;
    }

    public int getX() {
        // TODO: a coluna / the column
        return 0;
    }

    public int getY() {
        // TODO: a linha / the row
        return 0;
    }

    public void setPosicao(int x, int y) {
        // TODO: guardar a posição / keep the position
    }

    public void mover(String direcao) {
        // TODO: cima, baixo, esq, dir / up, down, left, right
    }

    public boolean adicionarPokemon(Pokemon p) {
        // TODO: no máximo seis / six at most
        return false;
    }

    public void listar() {
        // TODO: um por linha / one to a line
    }
}
