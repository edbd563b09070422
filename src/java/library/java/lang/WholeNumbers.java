package java.lang;

/** Reads whole numbers for the four boxes that hold them. */
final class WholeNumbers {
    private WholeNumbers() {}

    /** The number, if it lies between {@code -highest - 1} and {@code highest}. */
    static native long parse(String text, int radix, long highest);

    /** The number, if it fits in that many bits without a sign. */
    static native long parseUnsigned(String text, int radix, int bits);

    static long parseNarrow(String text, int radix, int highest) {
        long value = parse(text, radix, Integer.MAX_VALUE);
        if (value > highest || value < -highest - 1) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    static long decodeNarrow(String text, int highest) {
        long value = decode(text, Integer.MAX_VALUE);
        if (value > highest || value < -highest - 1) {
            throw new NumberFormatException("Value " + value + " out of range from input " + text);
        }
        return value;
    }

    /** Reads a number whose prefix gives its radix. */
    static long decode(String nm, long highest) {
        if (nm.isEmpty()) {
            throw new NumberFormatException("Zero length string");
        }
        String body = isSigned(nm) ? nm.substring(1) : nm;
        int hexPrefix = body.startsWith("#") ? 1 : body.regionMatches(true, 0, "0x", 0, 2) ? 2 : 0;
        boolean isOctal = hexPrefix == 0 && body.length() > 1 && body.startsWith("0");
        String digits = body.substring(isOctal ? 1 : hexPrefix);
        if (isSigned(digits)) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        int radix = isOctal ? 8 : hexPrefix > 0 ? 16 : 10;
        return parse(nm.startsWith("-") ? "-" + digits : digits, radix, highest);
    }

    private static boolean isSigned(String text) {
        return text.startsWith("-") || text.startsWith("+");
    }
}
