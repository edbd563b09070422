/** O ponto de partida. */
public class Main {
    /** Começa um jogo, que lê os comandos por conta própria. */
    public static void main(String[] args) {
        new Jogo("Ana").iniciar();
    }
}
