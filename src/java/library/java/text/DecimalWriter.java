package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;
import jdk.internal.Digits;

/** Rounds a number's magnitude and lays it out as a {@code DecimalFormat} asks. */
final class DecimalWriter {
    private final DecimalFormat format;
    private String number;
    /** Whether the number is a double, whose shortest text is only near to its value. */
    private boolean isBinary;
    private Digits digits;

    DecimalWriter(DecimalFormat format) {
        this.format = format;
    }

    String write(String number, boolean isBinary) {
        this.number = number;
        this.isBinary = isBinary;
        digits = new Digits(number);
        return format.exponentDigits > 0 ? scientific() : fixedPoint();
    }

    private String fixedPoint() {
        if (format.maximumFraction < digits.count - digits.point) {
            round(digits.point + format.maximumFraction);
        }
        int point = digits.point;
        int wholeLength = Math.min(Math.max(point, format.minimumInteger), format.maximumInteger);
        String whole = digits.between(point - wholeLength, point);
        if (format.groupingUsed && format.groupingSize > 0) {
            whole = Digits.grouped(whole, format.groupingSize, format.groupingSeparator());
        }
        String fraction = digits.between(point, Math.max(digits.count, point + format.minimumFraction));
        return join(whole.isEmpty() && fraction.isEmpty() ? "0" : whole, fraction);
    }

    private String join(String whole, String fraction) {
        return fraction.isEmpty() && !format.separatorAlwaysShown ? whole
                : whole + format.decimalSeparator() + fraction;
    }

    private String scientific() {
        long significant = (long) format.maximumInteger + format.maximumFraction;
        if (significant < digits.count) {
            round((int) significant);
        }
        // In engineering notation the exponent is a multiple of the most integer digits.
        boolean engineering = format.maximumInteger > 1 && format.maximumInteger > format.minimumInteger;
        int wholeLength = !engineering ? format.minimumInteger
                : digits.count == 0 ? 1 : Math.floorMod(digits.point - 1, format.maximumInteger) + 1;
        int exponent = digits.count == 0 ? 0 : digits.point - wholeLength;
        int length = Math.max(Math.max(digits.count, wholeLength),
                format.minimumInteger + format.minimumFraction);
        String power = Integer.toString(Math.abs(exponent));
        return join(digits.between(0, wholeLength), digits.between(wholeLength, length))
                + format.symbols.getExponentSeparator() + (exponent < 0 ? format.symbols.getMinusSign() : "")
                + "0".repeat(Math.max(format.exponentDigits - power.length(), 0)) + power;
    }

    /** Drops some digits, of which at least one is not zero. */
    private void round(int keep) {
        // Like the JDK, take a number that starts beyond the first dropped place for zero, in any mode.
        digits.cut(keep, keep >= 0 && roundsAway(keep));
    }

    private boolean roundsAway(int keep) {
        RoundingMode mode = format.roundingMode;
        if (mode == RoundingMode.UNNECESSARY) {
            throw new ArithmeticException(
                    "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
        }
        if (mode != RoundingMode.HALF_EVEN && mode != RoundingMode.HALF_UP
                && mode != RoundingMode.HALF_DOWN) {
            return mode == RoundingMode.UP
                    || mode == (number.charAt(0) == '-' ? RoundingMode.FLOOR : RoundingMode.CEILING);
        }
        int pastHalf = digits.at(keep) - '5';
        if (pastHalf == 0) {
            pastHalf = keep + 1 < digits.count ? 1 : isBinary ? compareValueWithText() : 0;
        }
        if (pastHalf != 0) {
            return pastHalf > 0;
        }
        return mode == RoundingMode.HALF_UP || mode == RoundingMode.HALF_EVEN && digits.at(keep - 1) % 2 == 1;
    }

    private int compareValueWithText() {
        return new BigDecimal(Double.parseDouble(number)).abs().compareTo(new BigDecimal(number).abs());
    }

    /** The number's part of the format's pattern. */
    String pattern() {
        boolean scientific = format.exponentDigits > 0;
        int length = scientific ? format.maximumInteger
                : Math.max(format.groupingSize, format.minimumInteger) + 1;
        String whole = "#".repeat(length - format.minimumInteger) + "0".repeat(format.minimumInteger);
        if (format.groupingUsed && format.groupingSize > 0) {
            whole = Digits.grouped(whole, format.groupingSize, ',');
        }
        String fraction = "0".repeat(format.minimumFraction)
                + "#".repeat(format.maximumFraction - format.minimumFraction);
        return whole + (fraction.isEmpty() && !format.separatorAlwaysShown ? "" : ".") + fraction
                + (scientific ? "E" + "0".repeat(format.exponentDigits) : "");
    }
}
