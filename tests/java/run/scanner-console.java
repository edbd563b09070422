import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.Locale;
import java.util.Scanner;

class Main {
    static final Scanner INPUT = new Scanner(System.in);

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void numberThenLine() {
        show(INPUT.nextInt(), INPUT.nextLine(), INPUT.nextLine());
    }

    static void tokensAcrossLines() {
        show(INPUT.next(), INPUT.nextLong(), INPUT.nextBoolean(), INPUT.useLocale(Locale.US).nextDouble());
    }

    static void recoveryFromMismatch() {
        while (true) {
            try {
                show(INPUT.nextInt());
                return;
            } catch (InputMismatchException e) {
                show(e.getMessage(), INPUT.nextLine());
            }
        }
    }

    static void endOfInput() {
        while (INPUT.hasNextLine()) {
            show(INPUT.hasNext(), INPUT.nextLine());
        }
        attempt(() -> INPUT.nextLine());
        attempt(() -> INPUT.next());
        attempt(() -> INPUT.nextInt());
        INPUT.close();
        attempt(() -> INPUT.hasNext());
        attempt(() -> INPUT.nextInt());
    }

    public static void main(String[] args) {
        numberThenLine();
        tokensAcrossLines();
        recoveryFromMismatch();
        endOfInput();
    }
}
