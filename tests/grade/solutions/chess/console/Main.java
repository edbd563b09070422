import java.util.Scanner;

/** Squares are objects, and the turn, the check and the end are all in the loop. */
public class Main {
    static class Casa { Peca peca; }

    static final Casa[][] casas = new Casa[8][8];

    abstract static class Peca {
        int lado;

        abstract boolean anda(int dx, int dy, int y, boolean come);
    }

    static class Rei extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) { return dx * dx + dy * dy <= 2; }
    }

    static class Dama extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) { return dx * dy == 0 || dx * dx == dy * dy; }
    }

    static class Torre extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) { return dx * dy == 0; }
    }

    static class Bispo extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) { return dx * dx == dy * dy; }
    }

    static class Cavalo extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) { return dx * dx + dy * dy == 5; }
    }

    static class Peao extends Peca {
        boolean anda(int dx, int dy, int y, boolean come) {
            if (come) return dx * dx == 1 && dy == lado;
            return dx == 0 && (dy == lado || dy == 2 * lado && y == (lado > 0 ? 1 : 6));
        }
    }

    static boolean alcanca(int x, int y, int a, int b) {
        Peca peca = casas[x][y].peca, alvo = casas[a][b].peca;
        if (alvo != null && alvo.lado == peca.lado || !peca.anda(a - x, b - y, y, alvo != null)) return false;
        int passos = peca instanceof Cavalo ? 1 : Math.max(Math.abs(a - x), Math.abs(b - y));
        for (int i = 1; i < passos; i++) {
            if (casas[x + i * (a - x) / passos][y + i * (b - y) / passos].peca != null) return false;
        }
        return true;
    }

    static boolean tem(int casa, int lado) {
        Peca peca = casas[casa / 8][casa % 8].peca;
        return peca != null && peca.lado == lado;
    }

    static boolean atacado(int lado) {
        int rei = 0;
        while (!(casas[rei / 8][rei % 8].peca instanceof Rei && tem(rei, lado))) rei++;
        for (int i = 0; i < 64; i++) if (tem(i, -lado) && alcanca(i / 8, i % 8, rei / 8, rei % 8)) return true;
        return false;
    }

    static boolean vale(int de, int para, int lado) {
        if (!tem(de, lado) || !alcanca(de / 8, de % 8, para / 8, para % 8)) return false;
        Casa origem = casas[de / 8][de % 8], destino = casas[para / 8][para % 8];
        Peca peca = origem.peca, alvo = destino.peca;
        origem.peca = null;
        destino.peca = peca;
        boolean seguro = !atacado(lado);
        origem.peca = peca;
        destino.peca = alvo;
        return seguro;
    }

    static int ler(String nome) {
        int x = nome.charAt(0) - 'a', y = nome.charAt(1) - '1';
        return x < 0 || x > 7 || y < 0 || y > 7 ? -1 : x * 8 + y;
    }

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        System.out.println("1 - jogar, 2 - sair");
        if (!entrada.nextLine().equals("1")) return;
        for (int i = 0; i < 64; i++) {
            int x = i / 8, y = i % 8;
            Peca[] fila = {new Torre(), new Cavalo(), new Bispo(), new Dama(), new Rei()};
            Peca peca = y == 0 || y == 7 ? fila[x > 4 ? 7 - x : x] : new Peao();
            peca.lado = y < 4 ? 1 : -1;
            casas[x][y] = new Casa();
            if (y < 2 || y > 5) casas[x][y].peca = peca;
        }
        for (int lado = 1; ; ) {
            System.out.print("Origem: ");
            int de = ler(entrada.nextLine() + "  ");
            System.out.print("Destino: ");
            int para = ler(entrada.nextLine() + "  ");
            if (de < 0 || para < 0 || !vale(de, para, lado)) {
                System.out.println("Lance inválido. Tecle Enter.");
                entrada.nextLine();
                continue;
            }
            casas[para / 8][para % 8].peca = casas[de / 8][de % 8].peca;
            casas[de / 8][de % 8].peca = null;
            lado = -lado;
            if (!atacado(lado)) continue;
            boolean escapa = false;
            for (int i = 0; i < 64; i++) {
                for (int j = 0; j < 64 && !escapa && tem(i, lado); j++) escapa = vale(i, j, lado);
            }
            System.out.println(escapa ? "Rei em perigo!" : "Acabou!");
            if (!escapa) return;
        }
    }
}
