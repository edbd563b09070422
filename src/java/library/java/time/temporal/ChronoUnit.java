package java.time.temporal;

import java.time.Duration;

public enum ChronoUnit implements TemporalUnit {
    NANOS("Nanos", 0, 1),
    MICROS("Micros", 0, 1000),
    MILLIS("Millis", 0, 1_000_000),
    SECONDS("Seconds", 1, 0),
    MINUTES("Minutes", 60, 0),
    HOURS("Hours", 3600, 0),
    HALF_DAYS("HalfDays", 43_200, 0),
    DAYS("Days", 86_400, 0),
    WEEKS("Weeks", 604_800, 0),
    MONTHS("Months", 2_629_746, 0),
    YEARS("Years", 31_556_952, 0),
    DECADES("Decades", 315_569_520, 0),
    CENTURIES("Centuries", 3_155_695_200L, 0),
    MILLENNIA("Millennia", 31_556_952_000L, 0),
    ERAS("Eras", 31_556_952_000_000_000L, 0),
    FOREVER("Forever", Long.MAX_VALUE, 999_999_999);

    private final String title;
    private final long seconds;
    private final int nanos;

    ChronoUnit(String title, long seconds, int nanos) {
        this.title = title;
        this.seconds = seconds;
        this.nanos = nanos;
    }

    @Override
    public Duration getDuration() {
        return Duration.ofSeconds(seconds, nanos);
    }

    @Override
    public boolean isDurationEstimated() {
        return !isTimeBased();
    }

    @Override
    public boolean isDateBased() {
        return !isTimeBased() && this != FOREVER;
    }

    @Override
    public boolean isTimeBased() {
        return seconds < DAYS.seconds;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <R extends Temporal> R addTo(R temporal, long amount) {
        return (R) temporal.plus(amount, this);
    }

    @Override
    public long between(Temporal temporal1Inclusive, Temporal end) {
        return temporal1Inclusive.until(end, this);
    }

    @Override
    public String toString() {
        return title;
    }
}
