package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import jdk.internal.DateNames;
import jdk.internal.Gregorian;
import jdk.internal.Temporals;

public enum Month implements TemporalAccessor, TemporalAdjuster {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int month) {
        if (month < 1 || month > 12) {
            throw new DateTimeException("Invalid value for MonthOfYear: " + month);
        }
        return values()[month - 1];
    }

    public static Month from(TemporalAccessor temporal) {
        Temporals.require("Month", temporal, ChronoField.MONTH_OF_YEAR);
        return of(temporal.get(ChronoField.MONTH_OF_YEAR));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return DateNames.of(locale).month(getValue(), style.ordinal() / 2);
    }

    public Month plus(long months) {
        return values()[(int) (ordinal() + months % 12 + 12) % 12];
    }

    public Month minus(long months) {
        return plus(-(months % 12));
    }

    public int length(boolean leapYear) {
        return Gregorian.monthLength(getValue(), leapYear);
    }

    public int minLength() {
        return length(false);
    }

    public int maxLength() {
        return length(true);
    }

    public int firstDayOfYear(boolean leapYear) {
        return this == JANUARY ? 1 : minus(1).firstDayOfYear(leapYear) + minus(1).length(leapYear);
    }

    public Month firstMonthOfQuarter() {
        return minus(ordinal() % 3);
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.MONTH_OF_YEAR;
    }

    @Override
    public long getLong(TemporalField field) {
        Temporals.supported(this, field);
        return getValue();
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.MONTH_OF_YEAR, getValue());
    }
}
