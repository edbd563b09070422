import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.println("Seu nome?");
        Jogo jogo = new Jogo(teclado.nextLine());
        jogo.iniciar(teclado);
    }
}

class Jogo {
    private static final int LARGURA = 7, ALTURA = 4;

    private final Mapa mapa;
    private final Treinador treinador;

    Jogo(String nome) {
        mapa = new Mapa(LARGURA, ALTURA);
        treinador = new Treinador(nome);
    }

    void iniciar(Scanner teclado) {
        while (true) {
            mapa.mostrar(treinador);
            int x = treinador.getX(), y = treinador.getY();
            switch (teclado.nextLine()) {
                case "w" -> y -= 1;
                case "s" -> y += 1;
                case "a" -> x -= 1;
                case "d" -> x += 1;
                case "q" -> System.exit(0);
            }
            if (mapa.dentro(x, y)) treinador.setPosicao(x, y);
        }
    }
}

class Mapa {
    private final char[][] grade;

    Mapa(int largura, int altura) {
        grade = new char[altura][largura];
        for (char[] linha : grade) Arrays.fill(linha, ' ');
    }

    boolean dentro(int x, int y) {
        return x >= 0 && y >= 0 && y < grade.length && x < grade[y].length;
    }

    void mostrar(Treinador quem) {
        grade[quem.getY()][quem.getX()] = '@';
        for (char[] linha : grade) System.out.println("#" + new String(linha) + "#");
        grade[quem.getY()][quem.getX()] = ' ';
    }
}

class Treinador {
    private static final int LIMITE = 6;

    private final String nome;
    private int x, y;
    private final List<String> time = new LinkedList<>(List.of("Inicial"));

    Treinador(String nome) { this.nome = nome; }

    int getX() { return x; }
    int getY() { return y; }

    void setPosicao(int x, int y) {
        this.x = x;
        this.y = y;
    }

    boolean pegar(String especie) {
        return time.size() < LIMITE && time.add(especie);
    }

    void verTime() {
        System.out.println(nome + ": " + time);
    }
}
