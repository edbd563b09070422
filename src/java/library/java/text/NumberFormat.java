package java.text;

import java.math.RoundingMode;
import java.util.Locale;

public abstract class NumberFormat extends Format {
    int minimumInteger = 1;
    int maximumInteger = 40;
    int minimumFraction;
    int maximumFraction = 3;
    boolean groupingUsed = true;
    boolean parseIntegerOnly;

    protected NumberFormat() {}

    static Locale defaultLocale() {
        return Locale.getDefault(Locale.Category.FORMAT);
    }

    public static final NumberFormat getInstance() {
        return getInstance(defaultLocale());
    }

    public static NumberFormat getInstance(Locale locale) {
        return new DecimalFormat(DecimalPattern.GENERAL, new DecimalFormatSymbols(locale));
    }

    public static final NumberFormat getNumberInstance() {
        return getInstance();
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return getInstance(locale);
    }

    public static final NumberFormat getIntegerInstance() {
        return getIntegerInstance(defaultLocale());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = getInstance(locale);
        format.maximumFraction = 0;
        format.parseIntegerOnly = true;
        return format;
    }

    public static final NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(defaultLocale());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        return new DecimalFormat(NumberStyles.currencyPattern(locale), new DecimalFormatSymbols(locale));
    }

    public static final NumberFormat getPercentInstance() {
        return getPercentInstance(defaultLocale());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return new DecimalFormat(NumberStyles.percentPattern(locale), new DecimalFormatSymbols(locale));
    }

    @Override
    public StringBuffer format(Object value, StringBuffer target, FieldPosition position) {
        if (!(value instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        return value instanceof Integer || value instanceof Long || value instanceof Short
                || value instanceof Byte
                ? format(number.longValue(), target, position)
                : format(number.doubleValue(), target, position);
    }

    public final String format(double value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public final String format(long value) {
        return format(value, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public abstract StringBuffer format(double value, StringBuffer target, FieldPosition position);

    public abstract StringBuffer format(long value, StringBuffer target, FieldPosition position);

    public abstract Number parse(String text, ParsePosition position);

    public Number parse(String text) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number number = parse(text, position);
        requireProgress(position, "Unparseable number: \"" + text + "\"");
        return number;
    }

    @Override
    public final Object parseObject(String text, ParsePosition position) {
        return parse(text, position);
    }

    public boolean isParseIntegerOnly() {
        return parseIntegerOnly;
    }

    public void setParseIntegerOnly(boolean integerOnly) {
        parseIntegerOnly = integerOnly;
    }

    public boolean isGroupingUsed() {
        return groupingUsed;
    }

    public void setGroupingUsed(boolean used) {
        groupingUsed = used;
    }

    public int getMinimumIntegerDigits() {
        return minimumInteger;
    }

    public void setMinimumIntegerDigits(int count) {
        minimumInteger = Math.max(count, 0);
        maximumInteger = Math.max(maximumInteger, minimumInteger);
    }

    public int getMaximumIntegerDigits() {
        return maximumInteger;
    }

    public void setMaximumIntegerDigits(int count) {
        maximumInteger = Math.max(count, 0);
        minimumInteger = Math.min(minimumInteger, maximumInteger);
    }

    public int getMinimumFractionDigits() {
        return minimumFraction;
    }

    public void setMinimumFractionDigits(int count) {
        minimumFraction = Math.max(count, 0);
        maximumFraction = Math.max(maximumFraction, minimumFraction);
    }

    public int getMaximumFractionDigits() {
        return maximumFraction;
    }

    public void setMaximumFractionDigits(int count) {
        maximumFraction = Math.max(count, 0);
        minimumFraction = Math.min(minimumFraction, maximumFraction);
    }

    public RoundingMode getRoundingMode() {
        throw new UnsupportedOperationException();
    }

    public void setRoundingMode(RoundingMode mode) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof NumberFormat that && getClass() == that.getClass()
                && minimumInteger == that.minimumInteger && maximumInteger == that.maximumInteger
                && minimumFraction == that.minimumFraction && maximumFraction == that.maximumFraction
                && groupingUsed == that.groupingUsed && parseIntegerOnly == that.parseIntegerOnly;
    }

    @Override
    public int hashCode() {
        return Math.min(maximumInteger, 309) * 37 + Math.min(maximumFraction, 340);
    }
}
