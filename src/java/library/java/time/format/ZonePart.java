package java.time.format;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.TemporalAccessor;
import jdk.internal.DateNames;
import jdk.internal.Host;
import jdk.internal.Temporals;

/** A zone, by its identifier or by its name. */
enum ZonePart implements Part {
    /** An identifier that is not just an offset. */
    REGION,
    IDENTIFIER,
    SHORT_NAME,
    FULL_NAME;

    @Override
    public boolean fits(TemporalAccessor temporal) {
        ZoneId zone = temporal.query(new Temporals.ZoneQuery());
        return zone != null && !(this == REGION && zone instanceof ZoneOffset);
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        ZoneId zone = fits(temporal) ? ZoneId.from(temporal) : formatter.getZone();
        if (zone == null) {
            throw new DateTimeException("Unable to extract ZoneId from temporal " + temporal);
        }
        if (this == REGION || this == IDENTIFIER || zone instanceof ZoneOffset) {
            return zone.getId();
        }
        if (!zone.getId().endsWith("UTC")) {
            throw Host.unsupported("DateTimeFormatter 'z' (" + zone + ")");
        }
        int size = this == FULL_NAME ? DateNames.FULL : DateNames.SHORT;
        return DateNames.of(formatter.getLocale()).universalTime(size);
    }

    @Override
    public boolean read(Reading reading) {
        int start = reading.position;
        int end = start;
        while (end < reading.text.length() && " ]".indexOf(reading.text.charAt(end)) < 0) {
            end++;
        }
        if (end > start) {
            reading.zone = ZoneId.of(reading.text.substring(start, end));
            reading.position = end;
        }
        return end > start;
    }
}
