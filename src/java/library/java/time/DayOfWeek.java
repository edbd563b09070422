package java.time;

import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import java.util.Locale;
import jdk.internal.DateNames;
import jdk.internal.Temporals;

public enum DayOfWeek implements TemporalAccessor, TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) {
            throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        }
        return values()[day - 1];
    }

    public static DayOfWeek from(TemporalAccessor temporal) {
        Temporals.require("DayOfWeek", temporal, ChronoField.DAY_OF_WEEK);
        return of(temporal.get(ChronoField.DAY_OF_WEEK));
    }

    public int getValue() {
        return ordinal() + 1;
    }

    public String getDisplayName(TextStyle style, Locale locale) {
        return DateNames.of(locale).weekday(getValue(), style.ordinal() / 2);
    }

    public DayOfWeek plus(long days) {
        return values()[(int) (ordinal() + days % 7 + 7) % 7];
    }

    public DayOfWeek minus(long days) {
        return plus(-(days % 7));
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.DAY_OF_WEEK;
    }

    @Override
    public long getLong(TemporalField field) {
        Temporals.supported(this, field);
        return getValue();
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.DAY_OF_WEEK, getValue());
    }
}
