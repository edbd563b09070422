package java.time.format;

import java.time.temporal.TemporalAccessor;

/** A piece of a pattern. */
interface Part {
    /** Whether the temporal has what this shows. */
    boolean fits(TemporalAccessor temporal);

    String write(TemporalAccessor temporal, DateTimeFormatter formatter);

    /** On failure, the reading's position is where the error is. */
    boolean read(Reading reading);
}
