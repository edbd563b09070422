package jdk.internal;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;

/** What the classes of {@code java.time} share. */
public final class Temporals {
    public static final long NANOS_PER_SECOND = 1_000_000_000;
    public static final long SECONDS_PER_DAY = 86_400;
    public static final long NANOS_PER_DAY = SECONDS_PER_DAY * NANOS_PER_SECOND;

    /** Asks for a zone, or failing that an offset. The answer may be null. */
    public static final class ZoneQuery implements TemporalQuery<ZoneId> {
        @Override
        public ZoneId queryFrom(TemporalAccessor temporal) {
            if (temporal instanceof ZonedDateTime zoned) {
                return zoned.getZone();
            }
            return temporal.isSupported(ChronoField.OFFSET_SECONDS)
                    ? ZoneOffset.ofTotalSeconds(temporal.get(ChronoField.OFFSET_SECONDS)) : null;
        }
    }

    private Temporals() {}

    public static RuntimeException unsupported(TemporalField field) {
        return new UnsupportedTemporalTypeException("Unsupported field: " + field);
    }

    public static RuntimeException unsupported(TemporalUnit unit) {
        return new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
    }

    /** Makes sure that a value of some type can be made from a temporal, for which it needs these fields. */
    public static void require(String type, TemporalAccessor temporal, TemporalField... fields) {
        for (TemporalField field : fields) {
            if (!temporal.isSupported(field) || !field.range().isValidValue(temporal.getLong(field))) {
                throw unobtainable(type, temporal);
            }
        }
    }

    public static RuntimeException unobtainable(String type, TemporalAccessor temporal) {
        return new DateTimeException("Unable to obtain " + type + " from TemporalAccessor: " + temporal
                + " of type " + temporal.getClass().getName());
    }

    /** The field, which must be one that the temporal has. */
    public static ChronoField supported(TemporalAccessor temporal, TemporalField field) {
        if (!(field instanceof ChronoField known && temporal.isSupported(field))) {
            throw unsupported(field);
        }
        return known;
    }

    /** The unit, which must be one that the temporal has. */
    public static TemporalUnit supported(Temporal temporal, TemporalUnit unit) {
        if (!temporal.isSupported(unit)) {
            throw unsupported(unit);
        }
        return unit;
    }

    /** The length of a unit that a day can be cut into. */
    public static long truncationNanos(TemporalUnit unit) {
        if (unit.getDuration().getSeconds() > SECONDS_PER_DAY) {
            throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");
        }
        return unit.getDuration().toNanos();
    }

    /** At least four digits, and the sign of a year that does not fit them. */
    public static String year(int year, String plus) {
        return (year < 0 ? "-" : year > 9999 ? plus : "") + Gregorian.padded(Math.abs(year), 4);
    }

    /** A second's fraction with its point, less any zeros at its end that fill a whole group. */
    public static String fraction(int nanos, int group) {
        String digits = Gregorian.padded(nanos, 9);
        while (digits.endsWith("0".repeat(group))) {
            digits = digits.substring(0, digits.length() - group);
        }
        return nanos == 0 ? "" : "." + digits;
    }
}
