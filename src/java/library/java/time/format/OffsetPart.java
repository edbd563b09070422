package java.time.format;

import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;

/** The offset from UTC, where {@code zero} is what stands for none. */
record OffsetPart(String zero, String separator, boolean needsMinutes) implements Part {
    @Override
    public boolean fits(TemporalAccessor temporal) {
        return temporal.isSupported(ChronoField.OFFSET_SECONDS);
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        int seconds = (int) temporal.getLong(ChronoField.OFFSET_SECONDS);
        if (seconds == 0) {
            return zero;
        }
        String id = ZoneOffset.ofTotalSeconds(seconds).getId();
        return needsMinutes || seconds % 3600 != 0 ? id.replace(":", separator) : id.substring(0, 3);
    }

    @Override
    public boolean read(Reading reading) {
        int start = reading.position;
        if (reading.accept(zero)) {
            return reading.store(ChronoField.OFFSET_SECONDS, 0, start);
        }
        int sign = reading.accept("-") ? -1 : reading.accept("+") ? 1 : 0;
        if (sign == 0 || reading.countDigits(2) < 2) {
            return reading.failAt(start);
        }
        long minutes = reading.takeDigits(2) * 60;
        if (reading.accept(separator) && reading.countDigits(2) == 2) {
            long past = reading.takeDigits(2);
            if (past >= 60) {
                return reading.failAt(start);
            }
            minutes += past;
        } else if (needsMinutes) {
            return reading.failAt(start);
        }
        return reading.store(ChronoField.OFFSET_SECONDS, sign * minutes * 60, start);
    }
}
