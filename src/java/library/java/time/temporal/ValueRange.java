package java.time.temporal;

import java.io.Serializable;
import java.time.DateTimeException;

public final class ValueRange implements Serializable {
    private final long minimum;
    private final long smallestMaximum;
    private final long maximum;

    private ValueRange(long minimum, long smallestMaximum, long maximum) {
        this.minimum = minimum;
        this.smallestMaximum = smallestMaximum;
        this.maximum = maximum;
    }

    public static ValueRange of(long minimum, long maximum) {
        if (minimum > maximum) {
            throw new IllegalArgumentException("Minimum value must be less than maximum value");
        }
        return new ValueRange(minimum, maximum, maximum);
    }

    static ValueRange varying(long minimum, long smallestMaximum, long maximum) {
        return new ValueRange(minimum, smallestMaximum, maximum);
    }

    public long getMinimum() {
        return minimum;
    }

    public long getSmallestMaximum() {
        return smallestMaximum;
    }

    public long getMaximum() {
        return maximum;
    }

    public boolean isFixed() {
        return smallestMaximum == maximum;
    }

    public boolean isIntValue() {
        return minimum >= Integer.MIN_VALUE && maximum <= Integer.MAX_VALUE;
    }

    public boolean isValidValue(long value) {
        return value >= minimum && value <= maximum;
    }

    public boolean isValidIntValue(long value) {
        return isIntValue() && isValidValue(value);
    }

    public long checkValidValue(long value, TemporalField field) {
        if (!isValidValue(value)) {
            throw invalid(value, field);
        }
        return value;
    }

    public int checkValidIntValue(long value, TemporalField field) {
        if (!isValidIntValue(value)) {
            throw invalid(value, field);
        }
        return (int) value;
    }

    private RuntimeException invalid(long value, TemporalField field) {
        String subject = field == null ? "" : "for " + field + " ";
        return new DateTimeException("Invalid value " + subject + "(valid values " + this + "): " + value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ValueRange that && minimum == that.minimum
                && smallestMaximum == that.smallestMaximum && maximum == that.maximum;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(minimum * 31 + maximum);
    }

    @Override
    public String toString() {
        return minimum + " - " + (isFixed() ? "" : smallestMaximum + "/") + maximum;
    }
}
