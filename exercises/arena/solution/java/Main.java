import java.util.Scanner;

/** Lê os comandos, um por linha, e os repassa à arena. */
public class Main {
    /** Repete cada comando depois de um cifrão, como nos testes. */
    public static void main(String[] args) {
        Arena arena = new Arena();
        Scanner entrada = new Scanner(System.in);
        while (entrada.hasNextLine()) {
            String linha = entrada.nextLine();
            System.out.println("$" + linha);
            String[] partes = linha.trim().split(" +");
            switch (partes[0]) {
                case "init" -> arena = new Arena();
                case "add" -> arena.adicionar(criar(partes));
                case "attack", "heal", "stance" -> agir(arena, partes);
                case "show" -> arena.mostrar();
                case "end" -> {
                    return;
                }
                default -> System.out.println("fail: comando invalido");
            }
        }
    }

    /** O personagem de um comando como "add mage Lia 80 6 4 9". */
    private static Character criar(String[] partes) {
        String nome = partes[2];
        int vida = Integer.parseInt(partes[3]);
        int ataque = Integer.parseInt(partes[4]);
        int defesa = Integer.parseInt(partes[5]);
        return switch (partes[1]) {
            case "thief" -> new Thief(nome, vida, ataque, defesa);
            case "mage" -> new Mage(nome, vida, ataque, defesa, Integer.parseInt(partes[6]));
            case "warrior" -> new Warrior(nome, vida, ataque, defesa, Integer.parseInt(partes[6]));
            default -> new Character(nome, vida, ataque, defesa);
        };
    }

    /** O primeiro nome do comando é o de quem age, e o último, o do alvo. */
    private static void agir(Arena arena, String[] partes) {
        Character ator = arena.buscar(partes[1]);
        Character alvo = arena.buscar(partes[partes.length - 1]);
        if (ator == null || alvo == null) {
            System.out.println("fail: personagem nao encontrado");
        } else if (partes[0].equals("attack")) {
            arena.atacar(ator, alvo);
        } else if (partes[0].equals("heal")) {
            arena.curar(ator, alvo);
        } else {
            arena.mudarPosicao(ator);
        }
    }
}
