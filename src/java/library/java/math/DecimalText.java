package java.math;

/** Reads and writes {@code BigDecimal}s. */
final class DecimalText {
    private static final int LEAST_PLAIN_POWER = -6;
    private static final int MOST_EXPONENT_DIGITS = 10;

    private DecimalText() {}

    static BigDecimal parse(String val) {
        char[] text = val.toCharArray();
        if (text.length == 0) {
            throw new NumberFormatException();
        }
        StringBuilder digits = new StringBuilder();
        int point = -1;
        int index = text[0] == '-' || text[0] == '+' ? 1 : 0;
        for (; index < text.length && text[index] != 'e' && text[index] != 'E'; index++) {
            char c = text[index];
            if (Character.isDigit(c)) {
                digits.append(c);
            } else if (c != '.') {
                throw new NumberFormatException("Character " + c + " is neither a decimal digit number, "
                        + "decimal point, nor \"e\" notation exponential mark.");
            } else if (point >= 0) {
                throw new NumberFormatException("Character array contains more than one decimal point.");
            } else {
                point = digits.length();
            }
        }
        int exponent = index < text.length ? exponentOf(val.substring(index + 1)) : 0;
        if (digits.length() == 0) {
            throw new NumberFormatException("No digits found.");
        }
        long scale = (point < 0 ? 0L : digits.length() - point) - exponent;
        if (scale != (int) scale) {
            throw new NumberFormatException("Scale out of range.");
        }
        return new BigDecimal(new BigInteger((text[0] == '-' ? "-" : "") + digits), (int) scale);
    }

    private static int exponentOf(String text) {
        int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
        if (start == text.length()) {
            throw new NumberFormatException();
        }
        while (text.length() - start > MOST_EXPONENT_DIGITS && text.charAt(start) == '0') {
            start++;
        }
        if (text.length() - start > MOST_EXPONENT_DIGITS) {
            throw new NumberFormatException("Too many nonzero exponent digits.");
        }
        for (int i = start; i < text.length(); i++) {
            if (!Character.isDigit(text.charAt(i))) {
                throw new NumberFormatException("Not a digit.");
            }
        }
        long exponent = Long.parseLong(text);
        if (exponent != (int) exponent) {
            throw new NumberFormatException("Exponent overflow.");
        }
        return (int) exponent;
    }

    static String plain(BigDecimal number) {
        if (number.signum() == 0 && number.scale() <= 0) {
            return "0";
        }
        String digits = digitsOf(number);
        return signOf(number) + withPoint(digits, digits.length() - number.scale());
    }

    /** With an exponent where one is due. An engineer's is a multiple of three. */
    static String scientific(BigDecimal number, boolean forEngineers) {
        String digits = digitsOf(number);
        long power = digits.length() - 1L - number.scale();
        if (number.scale() >= 0 && power >= LEAST_PLAIN_POWER) {
            return signOf(number) + withPoint(digits, (int) power + 1);
        }
        int moved = 0;
        if (forEngineers) {
            moved = number.signum() == 0 ? -Math.floorMod(-power, 3) : Math.floorMod(power, 3);
        }
        long exponent = power - moved;
        String suffix = exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent;
        return signOf(number) + withPoint(digits, 1 + moved) + suffix;
    }

    private static String withPoint(String digits, int whole) {
        if (whole <= 0) {
            return "0." + "0".repeat(-whole) + digits;
        }
        if (whole >= digits.length()) {
            return digits + "0".repeat(whole - digits.length());
        }
        return digits.substring(0, whole) + "." + digits.substring(whole);
    }

    private static String digitsOf(BigDecimal number) {
        return number.unscaledValue().abs().toString();
    }

    private static String signOf(BigDecimal number) {
        return number.signum() < 0 ? "-" : "";
    }
}
