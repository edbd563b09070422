package java.time;

import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalField;
import jdk.internal.Gregorian;
import jdk.internal.Host;
import jdk.internal.Temporals;

public final class ZoneOffset extends ZoneId
        implements TemporalAccessor, TemporalAdjuster, Comparable<ZoneOffset> {
    public static final ZoneOffset UTC = new ZoneOffset(0);

    private static final int MOST_HOURS = 18;

    private final int totalSeconds;

    private ZoneOffset(int totalSeconds) {
        this.totalSeconds = totalSeconds;
    }

    public static ZoneOffset of(String id) {
        if (id.equals("Z")) {
            return UTC;
        }
        if (!id.matches("[-+](\\d|\\d\\d(:?[0-5]\\d)?)")) {
            throw Host.unsupported("ZoneOffset.of(\"" + id + "\")");
        }
        int hours = Integer.parseInt(id.substring(0, Math.min(id.length(), 3)));
        int minutes = id.length() > 3 ? Integer.parseInt(id.charAt(0) + id.substring(id.length() - 2)) : 0;
        return ofTotalSeconds(ofHours(hours).totalSeconds + minutes * 60);
    }

    public static ZoneOffset ofHours(int hours) {
        if (hours < -MOST_HOURS || hours > MOST_HOURS) {
            throw new DateTimeException(
                    "Zone offset hours not in valid range: value " + hours
                    + " is not in the range -18 to 18");
        }
        return ofTotalSeconds(hours * 3600);
    }

    public static ZoneOffset ofTotalSeconds(int seconds) {
        if (seconds < -MOST_HOURS * 3600 || seconds > MOST_HOURS * 3600) {
            throw new DateTimeException("Zone offset not in valid range: -18:00 to +18:00");
        }
        return seconds == 0 ? UTC : new ZoneOffset(seconds);
    }

    public static ZoneOffset from(TemporalAccessor temporal) {
        Temporals.require("ZoneOffset", temporal, ChronoField.OFFSET_SECONDS);
        return ofTotalSeconds(temporal.get(ChronoField.OFFSET_SECONDS));
    }

    public int getTotalSeconds() {
        return totalSeconds;
    }

    @Override
    public String getId() {
        int size = Math.abs(totalSeconds);
        return size == 0 ? "Z" : (totalSeconds < 0 ? "-" : "+") + Gregorian.padded(size / 3600, 2) + ":"
                + Gregorian.padded(size / 60 % 60, 2)
                + (size % 60 == 0 ? "" : ":" + Gregorian.padded(size % 60, 2));
    }

    @Override
    ZoneOffset offsetAt(long epochSecond) {
        return this;
    }

    @Override
    public boolean isSupported(TemporalField field) {
        return field == ChronoField.OFFSET_SECONDS;
    }

    @Override
    public long getLong(TemporalField field) {
        Temporals.supported(this, field);
        return totalSeconds;
    }

    @Override
    public Temporal adjustInto(Temporal temporal) {
        return temporal.with(ChronoField.OFFSET_SECONDS, totalSeconds);
    }

    @Override
    public int compareTo(ZoneOffset other) {
        return other.totalSeconds - totalSeconds;
    }

    @Override
    public int hashCode() {
        return totalSeconds;
    }
}
