import java.util.Scanner;

/** Além do enunciado: lê os comandos, um por linha, e os repassa à partida. */
public class Main {
    /** Repete cada comando depois de um cifrão, como nos testes. */
    public static void main(String[] args) {
        Partida partida = new Partida();
        partida.iniciarJogo();
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String linha = entrada.nextLine();
            System.out.println("$" + linha);
            String[] partes = linha.trim().split(" +");
            switch (partes[0]) {
                case "init" -> partida.iniciarJogo();
                case "move" -> partida.mover(Posicao.de(partes[1]), Posicao.de(partes[1].substring(2)));
                case "status" -> System.out.println(partida.situacao());
                case "show" -> partida.mostrar();
                case "end" -> {
                    return;
                }
                default -> System.out.println("fail: comando invalido");
            }
        }
    }
}
