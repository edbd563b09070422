import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

class Main {
    static final Locale BRAZIL = new Locale("pt", "BR");

    static void table(Locale locale, String formats, Object... values) {
        for (String format : formats.split("\\|")) {
            for (Object value : values) {
                System.out.print("[" + String.format(locale, format, value) + "]");
            }
            System.out.println();
        }
    }

    static void integers() {
        String formats = "%d|%6d|%-6d|%06d|%+d|% d|%,d|%(d|%,(012d|%x|%#X|%#o|%08x";
        table(Locale.US, formats, 0, -7, 1234567, Integer.MIN_VALUE, Long.MAX_VALUE, (byte) -1, (short) 300,
                null);
        table(BRAZIL, formats, -1234567, new BigInteger("-123456789012345678901234567890"));
    }

    static void fixedPoint() {
        String formats = "%f|%.0f|%.1f|%.2f|%10.3f|%-10.2f|%010.2f|%+.2f|%,.2f|%(,.1f|%#.0f|%.20f";
        table(Locale.US, formats, 0.0, -0.0, 0.5, 0.05, 0.125, 1.005, 2.675, 9.995, 999.9999, -0.004, 1e-10,
                1e21);
        table(Locale.US, formats, 0.1f, 19.99f, Double.NaN, Double.NEGATIVE_INFINITY,
                new BigDecimal("-1234.565"));
        table(BRAZIL, formats, 1234567.891, -0.5);
    }

    static void scientific() {
        table(Locale.US, "%e|%.0e|%12.2E|%g|%.3g|%,.9G", 0.0, 1.0, 99999.95, 1234567.0, 0.0001, -0.00001234,
                1e300);
        table(BRAZIL, "%e|%g", 1234.5, new BigDecimal("0.00125"));
        table(Locale.US, "%a|%A", 1.0, -0.1);
    }

    static void defaultLocale() {
        System.out.printf("%.2f %,d%n", 1234.5, 1234567);
        Locale.setDefault(BRAZIL);
        System.out.printf("%.2f %,d %s%n", 1234.5, 1234567, 1234.5);
        System.out.printf(Locale.US, "%.2f%n", 1234.5);
        System.out.println(String.format((Locale) null, "%,.2f", 1234.5));
        Locale.setDefault(new Locale("US"));
        System.out.println("%.1f".formatted(0.25));
    }

    public static void main(String[] args) {
        integers();
        fixedPoint();
        scientific();
        defaultLocale();
    }
}
