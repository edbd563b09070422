import java.util.ArrayList;
import java.util.List;

enum Rumo { NORTE, SUL, LESTE, OESTE }

record Ponto(int coluna, int fileira) {}

record Bicho(int numero, String apelido) {}

class Terreno {
    private final int colunas;
    private final int fileiras;
    private final String[][] casas;

    Terreno(int colunas, int fileiras) {
        this.colunas = colunas;
        this.fileiras = fileiras;
        casas = new String[colunas][fileiras];
    }

    boolean cabe(int a, int b) {
        return Math.min(a, b) >= 0 && a < colunas && b < fileiras;
    }

    String retrato(int a, int b) {
        String risco = "  +" + "---+".repeat(colunas) + "\n";
        StringBuilder texto = new StringBuilder(risco);
        for (int j = fileiras - 1; j >= 0; j--) {
            texto.append(j).append(" |");
            for (int i = 0; i < colunas; i++) texto.append(i == a && j == b ? "\u001b[31m o \u001b[0m|" : " o |");
            texto.append("\n").append(risco);
        }
        return texto.toString();
    }
}

class Andarilho {
    private static final int VAGAS = 6;

    private Ponto onde = new Ponto(0, 0);
    private final List<Bicho> vistos = new ArrayList<>();
    private final List<Bicho> bolsa = new ArrayList<>();

    int coluna() { return onde.coluna(); }
    int fileira() { return onde.fileira(); }

    void irPara(Ponto destino) { onde = destino; }

    void andar(Rumo rumo) {
        onde = switch (rumo) {
            case NORTE -> new Ponto(coluna(), fileira() + 1);
            case SUL -> new Ponto(coluna(), fileira() - 1);
            case LESTE -> new Ponto(coluna() + 1, fileira());
            case OESTE -> new Ponto(coluna() - 1, fileira());
        };
    }

    void guardar(Bicho bicho) {
        vistos.add(bicho);
        if (bolsa.size() >= VAGAS) throw new IllegalStateException("bolsa cheia");
        bolsa.add(bicho);
    }

    String resumo() {
        return String.join(", ", bolsa.stream().map(Bicho::apelido).toList());
    }
}

public class Safari {
    private static final int LADO = 6;

    private final Terreno terreno = new Terreno(LADO, LADO);
    private final Andarilho andarilho = new Andarilho();
}
