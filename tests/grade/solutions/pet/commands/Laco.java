import java.util.Scanner;

public class Laco {
    public static void main(String[] args) {
        Bicho bicho = null;
        for (Scanner in = new Scanner(System.in); in.hasNext(); ) {
            switch (in.next()) {
                case "init" -> bicho = new Bicho(in.nextInt(), in.nextInt(), in.nextInt());
                case "play" -> bicho.correr();
                case "eat" -> bicho.lanchar();
                case "shower" -> bicho.lavar();
                case "sleep" -> bicho.deitar();
                case "show" -> System.out.println(bicho);
                default -> System.out.println("fail: comando invalido");
            }
        }
    }
}
