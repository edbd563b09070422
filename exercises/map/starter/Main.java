public class Main {
    public static void main(String[] args) {
        new Jogo("Ana").iniciar();
    }
}
