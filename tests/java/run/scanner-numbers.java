import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

class Main {
    static final String TOKENS =
            "0 -0 +7 007 128 2147483648 -2147483648 99999999999999999999 1,000 1.000 1,00 01,000 "
            + "1.5 1,5 .5 ,5 5. 1e3 1E-2 1e 1,234.5 1.234,5 NaN -Infinity 1f - abc TRUE";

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

    static void eachType() {
        for (Locale locale : List.of(Locale.US, new Locale("pt", "BR"))) {
            for (String token : TOKENS.split(" ")) {
                Scanner scanner = new Scanner(token).useLocale(locale);
                show(token, scanner.hasNextByte(), scanner.hasNextShort(), scanner.hasNextInt(),
                        scanner.hasNextLong());
                show(scanner.hasNextBigInteger(), scanner.hasNextFloat(), scanner.hasNextDouble());
                show(scanner.hasNextBigDecimal(), scanner.hasNextBoolean());
                attempt(() -> new Scanner(token).useLocale(locale).nextInt());
                attempt(() -> new Scanner(token).useLocale(locale).nextByte());
                attempt(() -> new Scanner(token).useLocale(locale).nextDouble());
            }
        }
    }

    static void rareTypes() {
        Scanner scanner = new Scanner("12 1.25 123456789012345678901 1.50 false").useLocale(Locale.US);
        show(scanner.nextShort(), scanner.nextFloat(), scanner.nextBigInteger(), scanner.nextBigDecimal());
        show(scanner.nextBoolean(), scanner.locale(), scanner.ioException());
    }

    static void radices() {
        Scanner scanner = new Scanner("ff 101 zz 17 9");
        show(scanner.hasNextInt(16), scanner.nextInt(16), scanner.nextByte(2), scanner.nextLong(36));
        show(scanner.useRadix(8).nextInt(), scanner.radix(), scanner.hasNextInt());
        attempt(() -> scanner.nextInt());
        attempt(() -> scanner.useRadix(40));
        show(scanner.reset().nextInt());
    }

    public static void main(String[] args) {
        eachType();
        rareTypes();
        radices();
    }
}
