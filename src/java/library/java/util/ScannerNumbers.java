package java.util;

import jdk.internal.Separators;

/** Checks a token against a locale's way of writing numbers, and rewrites it in Java's own way. */
final class ScannerNumbers {
    private final String token;
    private final Separators separators;
    private final int radix;
    private final StringBuilder plain = new StringBuilder();
    private int position;

    private ScannerNumbers(String token, Locale locale, int radix) {
        this.token = token;
        this.separators = Separators.of(locale);
        this.radix = radix;
    }

    /** Null if the token is not an integer. */
    static String integer(String token, Locale locale, int radix) {
        ScannerNumbers reader = new ScannerNumbers(token, locale, radix);
        reader.sign();
        return reader.numeral() ? reader.result() : null;
    }

    /** Null if the token is not a decimal number, or with {@code floating} any other form of a double. */
    static String decimal(String token, Locale locale, boolean floating) {
        ScannerNumbers reader = new ScannerNumbers(token, locale, 10);
        reader.sign();
        String rest = token.substring(reader.position);
        if (floating && (rest.equals("NaN") || rest.equals("Infinity") || rest.equals("\u221e"))) {
            return reader.plain + (rest.equals("NaN") ? rest : "Infinity");
        }
        if (floating && (rest.startsWith("0x") || rest.startsWith("0X"))) {
            return rest.matches("0.[0-9a-fA-F]*\\.[0-9a-fA-F]+([pP][-+]?[0-9]+)?") ? reader.plain + rest
                    : null;
        }
        return reader.mantissa() && reader.exponent() ? reader.result() : null;
    }

    private String result() {
        return position == token.length() ? plain.toString() : null;
    }

    private boolean accept(char c) {
        boolean found = position < token.length() && token.charAt(position) == c;
        if (found) {
            position++;
        }
        return found;
    }

    private void sign() {
        if (accept('-')) {
            plain.append('-');
        } else if (accept('+')) {
            plain.append('+');
        }
    }

    private int digits() {
        int start = position;
        for (; position < token.length(); position++) {
            char c = token.charAt(position);
            int value = c >= '0' && c <= '9' ? c - '0' : Character.digit(c, Math.max(radix, 10));
            if (value < 0) {
                break;
            }
            plain.append(c < 128 ? c : Character.forDigit(value, 36));
        }
        return position - start;
    }

    /** Digits, which may be in groups of three. */
    private boolean numeral() {
        int start = position;
        int leading = digits();
        while (leading > 0 && accept(separators.grouping)) {
            if (leading > 3 || !startsGroups(token.charAt(start)) || digits() != 3) {
                return false;
            }
        }
        return leading > 0;
    }

    private static boolean startsGroups(char c) {
        return c != '0' && Character.isDigit(c);
    }

    private boolean mantissa() {
        boolean onlyFraction = accept(separators.decimal);
        if (!onlyFraction && !numeral()) {
            return false;
        }
        if (onlyFraction || accept(separators.decimal)) {
            plain.append('.');
            return digits() > 0 || !onlyFraction;
        }
        return true;
    }

    private boolean exponent() {
        if (!accept('e') && !accept('E')) {
            return true;
        }
        plain.append('e');
        sign();
        return digits() > 0;
    }
}
