import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

class Main {
    static final Locale BRAZIL = new Locale("pt", "BR");
    static final double[] VALUES =
            {0, -0.0, 0.5, 1.5, 2.5, 0.125, 0.135, 1.005, -0.001, 999.996, 1234567.891, 1e20};

    static void row(NumberFormat format) {
        for (double value : VALUES) {
            System.out.print(format.format(value) + " | ");
        }
        show(format.format(42), format.format(Long.MIN_VALUE), format.format(new BigDecimal("2.665")));
    }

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

    static void patterns() throws Exception {
        String patterns =
                "0.00|#.##|#.00|.##|#|000|#,##0.00|###,###.##|#,##|0.|R$ 0.00|0.0%|0.00;(0.00)|'#'0 o''clock|"
                + "¤0.0|¤¤ 0|0.00E0|##0.#E00";
        for (String pattern : patterns.split("\\|")) {
            row(new DecimalFormat(pattern));
        }
        for (String pattern : "0.0.0 0#.0 #.#0 #, 0%% 0E '0 ;0".split(" ")) {
            attempt(() -> new DecimalFormat(pattern).format(1));
        }
        show(new DecimalFormat("#.##").toPattern(), new DecimalFormat("#,##0.00;(#)").toPattern());
        show(new DecimalFormat().format(Double.NaN), new DecimalFormat().format(Double.NEGATIVE_INFINITY));
        attempt(() -> new DecimalFormat().format("12"));
    }

    static void locales() throws Exception {
        List<Locale> locales =
                List.of(Locale.US, BRAZIL, Locale.GERMANY, Locale.FRANCE, Locale.UK, Locale.ROOT);
        for (Locale locale : locales) {
            row(NumberFormat.getNumberInstance(locale));
            row(NumberFormat.getIntegerInstance(locale));
            row(NumberFormat.getCurrencyInstance(locale));
            row(NumberFormat.getPercentInstance(locale));
        }
        show(NumberFormat.getCurrencyInstance().format(9.9), NumberFormat.getPercentInstance().format(0.256));
    }

    static void rounding() throws Exception {
        DecimalFormat format = new DecimalFormat("0.00");
        for (RoundingMode mode : RoundingMode.values()) {
            format.setRoundingMode(mode);
            attempt(() -> format.format(0.125) + format.format(-0.125) + format.format(2.675)
                    + format.getRoundingMode());
        }
    }

    static void settings() throws Exception {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(BRAZIL);
        show(symbols.getDecimalSeparator(), symbols.getGroupingSeparator(), symbols.getCurrencySymbol());
        symbols.setDecimalSeparator('_');
        symbols.setGroupingSeparator(' ');
        symbols.setMinusSign('~');
        DecimalFormat format = new DecimalFormat("#,##0.0", symbols);
        DecimalFormat copy = (DecimalFormat) format.clone();
        format.setMinimumFractionDigits(3);
        format.setMaximumIntegerDigits(5);
        format.setGroupingSize(2);
        format.setPositivePrefix("+");
        format.setNegativeSuffix("%");
        format.setMultiplier(10);
        row(format);
        row(copy);
        show(format.getMaximumFractionDigits(), format.getNegativePrefix(), format.isGroupingUsed(),
                format.equals(copy));
    }

    static void parsing() throws Exception {
        for (String text : "12|1,234.50|1.234,5|-0|3.0|12abc|abc||1E3|99999999999999999999| 1".split("\\|")) {
            attempt(() -> NumberFormat.getInstance(Locale.US).parse(text));
            attempt(() -> NumberFormat.getInstance(BRAZIL).parse(text));
            attempt(() -> NumberFormat.getIntegerInstance(Locale.US).parse(text));
        }
        attempt(() -> NumberFormat.getCurrencyInstance(BRAZIL).parse("R$ 1,50"));
        show(NumberFormat.getCurrencyInstance(Locale.US).parse("-$1.50"),
                new DecimalFormat("0%").parse("25%"));
        DecimalFormat exact = new DecimalFormat();
        exact.setParseBigDecimal(true);
        ParsePosition position = new ParsePosition(2);
        show(exact.parse("x=1.50;", position), position);
    }

    public static void main(String[] args) throws Exception {
        patterns();
        locales();
        rounding();
        settings();
        parsing();
    }
}
