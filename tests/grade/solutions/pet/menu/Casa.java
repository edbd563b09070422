import java.util.Scanner;

class Mascote {
    private final String nome;
    private final int[] tetos, niveis;
    private int joias, dias;

    Mascote(String nome, int[] tetos) {
        this.nome = nome;
        this.tetos = tetos;
        niveis = tetos.clone();
    }

    int nivel(int qual) { return niveis[qual]; }
    int falta(int qual) { return tetos[qual] - niveis[qual]; }
    void mudar(int qual, int quanto) { niveis[qual] = Math.max(0, niveis[qual] + Math.min(quanto, falta(qual))); }
    void contar(int maisJoias, int maisDias) { joias += maisJoias; dias += maisDias; }
    public String toString() { return nome + ": " + java.util.Arrays.toString(niveis) + " " + joias + " " + dias; }
}

public class Casa {
    static final Scanner TECLADO = new Scanner(System.in);
    static final String[] CAUSAS = {"fome", "fraqueza", "sujeira"};

    static int ler(String pergunta) {
        System.out.print(pergunta + ": ");
        return Integer.parseInt(TECLADO.nextLine());
    }

    public static void main(String[] args) {
        System.out.print("Nome: ");
        Mascote m = new Mascote(TECLADO.nextLine(), new int[] {ler("Saciedade"), ler("Energia"), ler("Limpeza")});
        boolean acabou = false;
        while (true) {
            System.out.println(m);
            int opcao = ler("1 banho, 2 cama, 3 prato, 4 bola, 0 sair");
            if (opcao == 0) return;
            if (acabou) {
                System.out.println("fail: pet esta morto");
                continue;
            }
            if (opcao == 1) {
                m.mudar(0, -1); m.mudar(1, -3); m.mudar(2, m.falta(2)); m.contar(0, 2);
            } else if (opcao == 2 && m.falta(1) <= 4) {
                System.out.println("fail: nao esta com sono");
            } else if (opcao == 2) {
                m.contar(0, m.falta(1)); m.mudar(0, -1); m.mudar(1, m.falta(1));
            } else if (opcao == 3) {
                m.mudar(0, 4); m.mudar(1, -1); m.mudar(2, -2); m.contar(0, 1);
            } else if (opcao == 4) {
                m.mudar(0, -1); m.mudar(1, -2); m.mudar(2, -3); m.contar(1, 1);
            }
            for (int qual = 0; qual < 3; qual++) {
                if (m.nivel(qual) == 0) {
                    System.out.println("fail: pet morreu de " + CAUSAS[qual]);
                    acabou = true;
                }
            }
        }
    }
}
