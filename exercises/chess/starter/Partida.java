public class Partida {
    private Tabuleiro tabuleiro;
    // TODO: os dois jogadores, e de quem é a vez / both players, and whose turn it is

    public void iniciarJogo() {
        tabuleiro = new Tabuleiro();
    }

    public void mover(Posicao origem, Posicao destino) {
        // TODO: validar, mover e passar a vez / check it, move, and pass the turn
    }

    public String situacao() {
        // TODO: a vez, o xeque e o mate / the turn, check and mate
        return "vez das brancas";
    }

    public void mostrar() {
        tabuleiro.mostrar();
    }
}
