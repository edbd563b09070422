import java.util.Scanner;

/** Lê os comandos, um por linha, e os repassa ao jogo. */
public class Main {
    /** Repete cada comando depois de um cifrão, como nos testes. */
    public static void main(String[] args) {
        Jogo jogo = new Jogo();
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String linha = entrada.nextLine();
            System.out.println("$" + linha);
            String[] partes = linha.trim().split(" +");
            switch (partes[0]) {
                case "init" -> jogo.iniciar(new Pet(numero(partes[1]), numero(partes[2]), numero(partes[3])));
                case "play" -> jogo.play();
                case "eat" -> jogo.eat();
                case "clean", "shower" -> jogo.shower();
                case "sleep" -> jogo.sleep();
                case "show" -> jogo.show();
                case "end" -> {
                    return;
                }
                default -> System.out.println("fail: comando invalido");
            }
        }
    }

    /** O inteiro que um texto representa. */
    private static int numero(String texto) {
        return Integer.parseInt(texto);
    }
}
