package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;

public class DecimalFormat extends NumberFormat {
    private static final int POSITIVE_PREFIX = 0;
    private static final int POSITIVE_SUFFIX = 1;
    private static final int NEGATIVE_PREFIX = 2;
    private static final int NEGATIVE_SUFFIX = 3;

    DecimalFormatSymbols symbols;
    int multiplier;
    int groupingSize = 3;
    boolean separatorAlwaysShown;
    /** Zero unless the notation is scientific. */
    int exponentDigits;
    RoundingMode roundingMode = RoundingMode.HALF_EVEN;

    /** As a pattern writes them. */
    private String[] affixes;
    private boolean isMoney;
    private boolean parseBigDecimal;

    public DecimalFormat() {
        this(DecimalPattern.GENERAL);
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        apply(pattern);
    }

    public void applyPattern(String pattern) {
        apply(pattern);
    }

    private void apply(String pattern) {
        DecimalPattern positive = new DecimalPattern(pattern, 0);
        affixes = new String[] {positive.prefix, positive.suffix, "-" + positive.prefix, positive.suffix};
        isMoney = positive.hasCurrency;
        if (positive.end + 1 < pattern.length()) {
            DecimalPattern negative = new DecimalPattern(pattern, positive.end + 1);
            isMoney |= negative.hasCurrency;
            if (!negative.prefix.equals(positive.prefix) || !negative.suffix.equals(positive.suffix)) {
                affixes[NEGATIVE_PREFIX] = negative.prefix;
                affixes[NEGATIVE_SUFFIX] = negative.suffix;
            }
        }
        int count = positive.digitCount();
        int point = positive.point < 0 ? count : positive.point;
        exponentDigits = positive.exponentDigits;
        minimumInteger = point - positive.leadingHashes;
        maximumInteger = exponentDigits > 0 ? point : Integer.MAX_VALUE;
        minimumFraction = positive.point < 0 ? 0 : positive.leadingHashes + positive.zeros - point;
        maximumFraction = pattern.isEmpty() ? Integer.MAX_VALUE : count - point;
        multiplier = positive.multiplier;
        separatorAlwaysShown = positive.point == 0 || positive.point == count;
        if (!pattern.isEmpty()) {
            groupingUsed = positive.groupSize > 0;
            groupingSize = Math.max(positive.groupSize, 0);
        }
    }

    public String toPattern() {
        String number = new DecimalWriter(this).pattern();
        String positive = affixes[POSITIVE_PREFIX] + number + affixes[POSITIVE_SUFFIX];
        String negative = affixes[NEGATIVE_PREFIX] + number + affixes[NEGATIVE_SUFFIX];
        return negative.equals("-" + positive) ? positive : positive + ";" + negative;
    }

    char decimalSeparator() {
        return isMoney ? symbols.getMonetaryDecimalSeparator() : symbols.getDecimalSeparator();
    }

    char groupingSeparator() {
        return isMoney ? symbols.getMonetaryGroupingSeparator() : symbols.getGroupingSeparator();
    }

    private String affix(int which) {
        return affixes[which].isEmpty() ? "" : DecimalPattern.expand(affixes[which], symbols);
    }

    private StringBuffer append(StringBuffer target, boolean negative, String magnitude) {
        return target.append(affix(negative ? NEGATIVE_PREFIX : POSITIVE_PREFIX) + magnitude
                + affix(negative ? NEGATIVE_SUFFIX : POSITIVE_SUFFIX));
    }

    private StringBuffer append(StringBuffer target, String number, boolean isBinary) {
        return append(target, number.charAt(0) == '-', new DecimalWriter(this).write(number, isBinary));
    }

    @Override
    public final StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        return value instanceof Double || value instanceof Integer || !isBig(value)
                ? super.format(value, target, position) : appendExactly(target, value.toString());
    }

    private static boolean isBig(Object value) {
        return value instanceof BigDecimal || value instanceof BigInteger;
    }

    private StringBuffer appendExactly(StringBuffer target, String number) {
        return append(target, multiplier == 1 ? number : multiplied(number), false);
    }

    private String multiplied(String number) {
        return new BigDecimal(number).multiply(BigDecimal.valueOf(multiplier)).toString();
    }

    @Override
    public StringBuffer format(long value, StringBuffer target, FieldPosition position) {
        return appendExactly(target, Long.toString(value));
    }

    @Override
    public StringBuffer format(double value, StringBuffer target, FieldPosition position) {
        double scaled = value * multiplier;
        if (Double.isNaN(scaled)) {
            return target.append(symbols.getNaN());
        }
        return Double.isInfinite(scaled) ? append(target, scaled < 0, symbols.getInfinity())
                : append(target, Double.toString(scaled), true);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
        return new DecimalReader(this, text, position).read();
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
    }

    private void setAffix(int which, String text) {
        // Clones share the array.
        affixes = affixes.clone();
        affixes[which] = DecimalPattern.quote(text);
    }

    public String getPositivePrefix() {
        return affix(POSITIVE_PREFIX);
    }

    public void setPositivePrefix(String text) {
        setAffix(POSITIVE_PREFIX, text);
    }

    public String getPositiveSuffix() {
        return affix(POSITIVE_SUFFIX);
    }

    public void setPositiveSuffix(String text) {
        setAffix(POSITIVE_SUFFIX, text);
    }

    public String getNegativePrefix() {
        return affix(NEGATIVE_PREFIX);
    }

    public void setNegativePrefix(String text) {
        setAffix(NEGATIVE_PREFIX, text);
    }

    public String getNegativeSuffix() {
        return affix(NEGATIVE_SUFFIX);
    }

    public void setNegativeSuffix(String text) {
        setAffix(NEGATIVE_SUFFIX, text);
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int multiplier) {
        this.multiplier = multiplier;
    }

    public int getGroupingSize() {
        return groupingSize;
    }

    public void setGroupingSize(int size) {
        if (size < 0 || size > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        }
        groupingSize = size;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return separatorAlwaysShown;
    }

    public void setDecimalSeparatorAlwaysShown(boolean shown) {
        separatorAlwaysShown = shown;
    }

    public boolean isParseBigDecimal() {
        return parseBigDecimal;
    }

    public void setParseBigDecimal(boolean parseBigDecimal) {
        this.parseBigDecimal = parseBigDecimal;
    }

    @Override
    public RoundingMode getRoundingMode() {
        return roundingMode;
    }

    @Override
    public void setRoundingMode(RoundingMode mode) {
        roundingMode = Objects.requireNonNull(mode);
    }

    @Override
    public boolean equals(Object other) {
        return super.equals(other) && other instanceof DecimalFormat that
                && toPattern().equals(that.toPattern()) && multiplier == that.multiplier
                && roundingMode == that.roundingMode && parseBigDecimal == that.parseBigDecimal
                && symbols.equals(that.symbols);
    }

    @Override
    public int hashCode() {
        return super.hashCode() * 37 + getPositivePrefix().hashCode();
    }
}
