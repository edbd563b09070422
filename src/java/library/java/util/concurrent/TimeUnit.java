package java.util.concurrent;

/** Units of time, and conversions that round towards zero and stop at the ends of long. */
public enum TimeUnit {
    NANOSECONDS(1L),
    MICROSECONDS(1_000L),
    MILLISECONDS(1_000_000L),
    SECONDS(1_000_000_000L),
    MINUTES(60_000_000_000L),
    HOURS(3_600_000_000_000L),
    DAYS(86_400_000_000_000L);

    private final long nanoseconds;

    TimeUnit(long nanoseconds) {
        this.nanoseconds = nanoseconds;
    }

    public long convert(long amount, TimeUnit unit) {
        if (unit.nanoseconds <= nanoseconds) {
            return amount / (nanoseconds / unit.nanoseconds);
        }
        long ratio = unit.nanoseconds / nanoseconds;
        long largest = Long.MAX_VALUE / ratio;
        return amount > largest ? Long.MAX_VALUE : amount < -largest ? Long.MIN_VALUE : amount * ratio;
    }

    public long toNanos(long amount) {
        return NANOSECONDS.convert(amount, this);
    }

    public long toMicros(long amount) {
        return MICROSECONDS.convert(amount, this);
    }

    public long toMillis(long amount) {
        return MILLISECONDS.convert(amount, this);
    }

    public long toSeconds(long amount) {
        return SECONDS.convert(amount, this);
    }

    public long toMinutes(long amount) {
        return MINUTES.convert(amount, this);
    }

    public long toHours(long amount) {
        return HOURS.convert(amount, this);
    }

    public long toDays(long amount) {
        return DAYS.convert(amount, this);
    }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) {
            Thread.sleep(toMillis(amount));
        }
    }
}
