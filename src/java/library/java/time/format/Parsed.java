package java.time.format;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalField;
import java.time.temporal.TemporalQuery;
import java.util.List;
import java.util.Map;
import jdk.internal.Temporals;

/** The fields found in a text, combined into a date and a time as far as they go. Messages show this name. */
final class Parsed implements TemporalAccessor {
    private final Map<ChronoField, Long> fields;
    private final ZoneId zone;
    private final boolean isStrict;
    private LocalDate date;
    private LocalTime time;

    Parsed(Map<ChronoField, Long> fields, ZoneId zone, boolean isStrict) {
        this.fields = fields;
        this.zone = zone;
        this.isStrict = isStrict;
        combineYear();
        combineDate();
        combineHour();
        boolean endsDay = combineTime();
        checkAgainst(date);
        checkAgainst(time);
        for (ChronoField field : fields.keySet()) {
            if (field.isTimeBased()) {
                field.checkValidValue(fields.get(field));
            }
        }
        if (endsDay && date != null) {
            date = date.plusDays(1);
        }
        if (date != null && time != null && (zone != null || has(ChronoField.OFFSET_SECONDS))) {
            ZoneId place = has(ChronoField.OFFSET_SECONDS)
                    ? ZoneOffset.ofTotalSeconds(get(ChronoField.OFFSET_SECONDS)) : zone;
            fields.put(ChronoField.INSTANT_SECONDS, date.atTime(time).atZone(place).toEpochSecond());
        }
    }

    /** Forgets the local date and time that the instant was written with. */
    Parsed instantAlone() {
        fields.remove(ChronoField.OFFSET_SECONDS);
        for (ChronoField field : List.of(ChronoField.NANO_OF_SECOND, ChronoField.MICRO_OF_SECOND,
                ChronoField.MILLI_OF_SECOND)) {
            fields.put(field, time.getLong(field));
        }
        date = null;
        time = null;
        return this;
    }

    private boolean has(ChronoField field) {
        return fields.containsKey(field);
    }

    private int take(ChronoField field) {
        return has(field) ? field.checkValidIntValue(fields.remove(field)) : 0;
    }

    private void derive(ChronoField field, long value, ChronoField source) {
        Long earlier = fields.put(field, value);
        if (earlier != null && earlier != value) {
            throw new DateTimeException("Conflict found: " + field + " " + earlier + " differs from " + field
                    + " " + value + (field == ChronoField.YEAR ? "" : " while resolving  " + source));
        }
    }

    /** A strict formatter does not guess the era. */
    private void combineYear() {
        if (has(ChronoField.YEAR_OF_ERA) && (!isStrict || has(ChronoField.ERA) || has(ChronoField.YEAR))) {
            int year = take(ChronoField.YEAR_OF_ERA);
            boolean isBefore = has(ChronoField.ERA) ? take(ChronoField.ERA) == 0
                    : has(ChronoField.YEAR) && fields.get(ChronoField.YEAR) <= 0;
            derive(ChronoField.YEAR, isBefore ? 1 - year : year, ChronoField.YEAR_OF_ERA);
        }
    }

    private void combineDate() {
        if (has(ChronoField.YEAR) && has(ChronoField.MONTH_OF_YEAR) && has(ChronoField.DAY_OF_MONTH)) {
            YearMonth month = YearMonth.of(take(ChronoField.YEAR), take(ChronoField.MONTH_OF_YEAR));
            int day = take(ChronoField.DAY_OF_MONTH);
            date = month.atDay(isStrict ? day : Math.min(day, month.lengthOfMonth()));
        } else if (has(ChronoField.YEAR) && has(ChronoField.DAY_OF_YEAR)) {
            date = LocalDate.ofYearDay(take(ChronoField.YEAR), take(ChronoField.DAY_OF_YEAR));
        }
    }

    private void combineHour() {
        fromClock(ChronoField.CLOCK_HOUR_OF_DAY, ChronoField.HOUR_OF_DAY);
        fromClock(ChronoField.CLOCK_HOUR_OF_AMPM, ChronoField.HOUR_OF_AMPM);
        if (has(ChronoField.AMPM_OF_DAY) && has(ChronoField.HOUR_OF_AMPM)) {
            derive(ChronoField.HOUR_OF_DAY,
                    take(ChronoField.AMPM_OF_DAY) * 12 + take(ChronoField.HOUR_OF_AMPM),
                    ChronoField.AMPM_OF_DAY);
        }
    }

    private void fromClock(ChronoField clock, ChronoField plain) {
        if (has(clock)) {
            long hour = !isStrict && fields.get(clock) == 0 ? fields.remove(clock) : take(clock);
            derive(plain, hour % clock.range().getMaximum(), clock);
        }
    }

    /** Whether the time was 24:00, which is the start of the next day. */
    private boolean combineTime() {
        boolean hasHole = has(ChronoField.NANO_OF_SECOND) && !has(ChronoField.SECOND_OF_MINUTE)
                || has(ChronoField.SECOND_OF_MINUTE) && !has(ChronoField.MINUTE_OF_HOUR);
        if (!has(ChronoField.HOUR_OF_DAY) || hasHole || isStrict && !has(ChronoField.MINUTE_OF_HOUR)) {
            return false;
        }
        int minute = take(ChronoField.MINUTE_OF_HOUR);
        int nano = take(ChronoField.NANO_OF_SECOND);
        boolean endsDay = !isStrict && fields.get(ChronoField.HOUR_OF_DAY) == 24 && minute + nano == 0
                && fields.getOrDefault(ChronoField.SECOND_OF_MINUTE, 0L) == 0;
        if (endsDay) {
            fields.remove(ChronoField.HOUR_OF_DAY);
        }
        time = LocalTime.of(take(ChronoField.HOUR_OF_DAY), minute, take(ChronoField.SECOND_OF_MINUTE), nano);
        return endsDay;
    }

    /** The fields that were not needed must agree with what the others gave. */
    private void checkAgainst(TemporalAccessor whole) {
        for (ChronoField field : fields.keySet().toArray(new ChronoField[0])) {
            if (whole != null && whole.isSupported(field)) {
                long value = fields.remove(field);
                if (value != whole.getLong(field)) {
                    throw new DateTimeException("Conflict found: Field " + field + " " + whole.getLong(field)
                            + " differs from " + field + " " + value + " derived from " + whole);
                }
            }
        }
    }

    private TemporalAccessor holderOf(TemporalField field) {
        return date != null && date.isSupported(field) ? date
                : time != null && time.isSupported(field) ? time : null;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return fields.containsKey(field) || holderOf(field) != null;
    }

    @Override
    public long getLong(TemporalField field) {
        return has(Temporals.supported(this, field)) ? fields.get(field) : holderOf(field).getLong(field);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R> R query(TemporalQuery<R> query) {
        return zone != null && query instanceof Temporals.ZoneQuery ? (R) zone : query.queryFrom(this);
    }

    @Override
    public String toString() {
        Object whole = date == null ? time : time == null ? date : date.atTime(time);
        return fields + ",ISO" + (zone == null ? "" : "," + zone)
                + (whole == null ? "" : " resolved to " + whole);
    }
}
