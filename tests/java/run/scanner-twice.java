import java.util.Scanner;

/** On a pipe, the first Scanner takes all the input. */
class Main {
    static String ask() {
        return new Scanner(System.in).nextLine();
    }

    public static void main(String[] args) throws Exception {
        System.out.println(System.in.read());
        System.out.println(ask());
        System.out.println(ask());
    }
}
