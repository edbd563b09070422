package java.text;

import java.math.BigDecimal;
import jdk.internal.Digits;

/** Reads as much of a text as makes a number in a {@code DecimalFormat}. */
final class DecimalReader {
    private static final int LONG_DIGITS = 19;

    private final DecimalFormat format;
    private final String text;
    private final ParsePosition position;
    private int at;

    DecimalReader(DecimalFormat format, String text, ParsePosition position) {
        this.format = format;
        this.text = text;
        this.position = position;
        at = position.getIndex();
    }

    /** Null, with the position's error index set, if there is no number. */
    Number read() {
        if (accept(format.symbols.getNaN())) {
            position.setIndex(at);
            return Double.NaN;
        }
        int positive = lengthHere(format.getPositivePrefix());
        int negative = lengthHere(format.getNegativePrefix());
        int prefix = Math.max(positive, negative);
        if (prefix < 0) {
            return fail(at);
        }
        at += prefix;
        String magnitude = accept(format.symbols.getInfinity()) ? "Infinity" : magnitude();
        if (magnitude == null) {
            return fail(position.getIndex());
        }
        positive = positive == prefix ? lengthHere(format.getPositiveSuffix()) : -1;
        negative = negative == prefix ? lengthHere(format.getNegativeSuffix()) : -1;
        if (positive == negative) {
            return fail(at);
        }
        position.setIndex(at + Math.max(positive, negative));
        return valueOf(negative > positive ? "-" + magnitude : magnitude);
    }

    private Number fail(int index) {
        position.setErrorIndex(index);
        return null;
    }

    private int lengthHere(String affix) {
        return text.startsWith(affix, at) ? affix.length() : -1;
    }

    private boolean accept(String expected) {
        boolean found = text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    private int digitHere() {
        return at < text.length() ? Character.digit(text.charAt(at), 10) : -1;
    }

    /** In Java's own notation. */
    private String magnitude() {
        StringBuilder plain = new StringBuilder("0");
        boolean sawDigit = false;
        boolean inFraction = false;
        int lastSeparator = -1;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (digitHere() >= 0) {
                plain.append(digitHere());
                sawDigit = true;
                lastSeparator = -1;
            } else if (c == format.decimalSeparator() && !inFraction && !format.parseIntegerOnly) {
                plain.append('.');
                inFraction = true;
            } else if (c == format.groupingSeparator() && format.groupingUsed && !inFraction) {
                lastSeparator = at;
            } else {
                plain.append(exponent());
                break;
            }
        }
        at = lastSeparator < 0 ? at : lastSeparator;
        return sawDigit ? plain.toString() : null;
    }

    private String exponent() {
        int start = at;
        if (accept(format.symbols.getExponentSeparator())) {
            String sign = accept(String.valueOf(format.symbols.getMinusSign())) ? "-" : "";
            int power = -1;
            for (; digitHere() >= 0; at++) {
                power = Math.min(Math.max(power, 0) * 10 + digitHere(), 99_999_999);
            }
            if (power >= 0) {
                return "E" + sign + power;
            }
        }
        at = start;
        return "";
    }

    private Number valueOf(String number) {
        if (number.endsWith("Infinity")) {
            return Double.parseDouble(number) * format.multiplier;
        }
        if (format.isParseBigDecimal()) {
            return exactValueOf(number);
        }
        Digits digits = new Digits(number);
        boolean negative = number.charAt(0) == '-';
        boolean signedZero = digits.count == 0 && negative && !format.parseIntegerOnly;
        if (!signedZero && digits.count <= digits.point && digits.point <= LONG_DIGITS) {
            String whole = digits.between(digits.point - LONG_DIGITS, digits.point);
            if (whole.compareTo(negative ? "9223372036854775808" : "9223372036854775807") <= 0) {
                long value = Long.parseLong(negative ? "-" + whole : whole);
                if (value % format.multiplier == 0) {
                    return value / format.multiplier;
                }
            }
        }
        double value = Double.parseDouble(number) / format.multiplier;
        if (format.multiplier != 1 && !signedZero && (value == (long) value || format.parseIntegerOnly)) {
            return (long) value;
        }
        return value;
    }

    private Number exactValueOf(String number) {
        BigDecimal value = new BigDecimal(number);
        return format.multiplier == 1 ? value : value.divide(BigDecimal.valueOf(format.multiplier));
    }
}
