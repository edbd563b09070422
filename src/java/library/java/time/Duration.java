package java.time;

import java.io.Serializable;
import java.math.BigInteger;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.time.temporal.TemporalUnit;
import java.time.temporal.UnsupportedTemporalTypeException;
import java.util.List;
import jdk.internal.Temporals;

public final class Duration implements TemporalAmount, Comparable<Duration>, Serializable {
    public static final Duration ZERO = new Duration(0, 0);

    private static final long BILLION = 1_000_000_000;

    /** Rounded down, so that the nanoseconds are never negative. */
    private final long seconds;
    private final int nanos;

    private Duration(long seconds, int nanos) {
        this.seconds = seconds;
        this.nanos = nanos;
    }

    public static Duration ofDays(long days) {
        return ofSeconds(Math.multiplyExact(days, 86_400L));
    }

    public static Duration ofHours(long hours) {
        return ofSeconds(Math.multiplyExact(hours, 3600L));
    }

    public static Duration ofMinutes(long minutes) {
        return ofSeconds(Math.multiplyExact(minutes, 60L));
    }

    public static Duration ofSeconds(long seconds) {
        return new Duration(seconds, 0);
    }

    public static Duration ofSeconds(long seconds, long nanos) {
        if (nanos >= 0 && nanos < BILLION) {
            return new Duration(seconds, (int) nanos);
        }
        return new Duration(Math.addExact(seconds, Math.floorDiv(nanos, BILLION)),
                (int) Math.floorMod(nanos, BILLION));
    }

    public static Duration ofMillis(long millis) {
        return ofSeconds(millis / 1000, millis % 1000 * 1_000_000);
    }

    public static Duration ofNanos(long nanos) {
        return ofSeconds(0, nanos);
    }

    public static Duration of(long amount, TemporalUnit unit) {
        if (unit.isDurationEstimated() && unit != ChronoUnit.DAYS) {
            throw new UnsupportedTemporalTypeException("Unit must not have an estimated duration");
        }
        Duration size = unit.getDuration();
        if (size.seconds > 0) {
            return ofSeconds(Math.multiplyExact(amount, size.seconds));
        }
        long perSecond = BILLION / size.nanos;
        return ofSeconds(amount / perSecond, amount % perSecond * size.nanos);
    }

    public static Duration between(Temporal start, Temporal end) {
        long wholeSeconds = start.until(end, ChronoUnit.SECONDS);
        return ofSeconds(wholeSeconds,
                start.plus(wholeSeconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
    }

    public static Duration parse(CharSequence text) {
        return AmountText.duration(text);
    }

    public long getSeconds() {
        return seconds;
    }

    public int getNano() {
        return nanos;
    }

    public boolean isZero() {
        return seconds == 0 && nanos == 0;
    }

    public boolean isNegative() {
        return seconds < 0;
    }

    @Override
    public long get(TemporalUnit unit) {
        if (unit != ChronoUnit.SECONDS && unit != ChronoUnit.NANOS) {
            throw Temporals.unsupported(unit);
        }
        return unit == ChronoUnit.SECONDS ? seconds : nanos;
    }

    @Override
    public List<TemporalUnit> getUnits() {
        return List.of(ChronoUnit.SECONDS, ChronoUnit.NANOS);
    }

    public Duration withSeconds(long newSeconds) {
        return new Duration(newSeconds, nanos);
    }

    public Duration withNanos(int newNanos) {
        return new Duration(seconds, ChronoField.NANO_OF_SECOND.checkValidIntValue(newNanos));
    }

    public Duration plus(Duration other) {
        return ofSeconds(Math.addExact(seconds, other.seconds), nanos + other.nanos);
    }

    public Duration plus(long amount, TemporalUnit unit) {
        return plus(of(amount, unit));
    }

    public Duration minus(Duration other) {
        return ofSeconds(Math.subtractExact(seconds, other.seconds), nanos - other.nanos);
    }

    public Duration minus(long amount, TemporalUnit unit) {
        return minus(of(amount, unit));
    }

    public Duration plusDays(long amount) {
        return plus(ofDays(amount));
    }

    public Duration plusHours(long amount) {
        return plus(ofHours(amount));
    }

    public Duration plusMinutes(long amount) {
        return plus(ofMinutes(amount));
    }

    public Duration plusSeconds(long amount) {
        return plus(ofSeconds(amount));
    }

    public Duration plusMillis(long amount) {
        return plus(ofMillis(amount));
    }

    public Duration plusNanos(long amount) {
        return plus(ofNanos(amount));
    }

    public Duration minusDays(long amount) {
        return minus(ofDays(amount));
    }

    public Duration minusHours(long amount) {
        return minus(ofHours(amount));
    }

    public Duration minusMinutes(long amount) {
        return minus(ofMinutes(amount));
    }

    public Duration minusSeconds(long amount) {
        return minus(ofSeconds(amount));
    }

    public Duration minusMillis(long amount) {
        return minus(ofMillis(amount));
    }

    public Duration minusNanos(long amount) {
        return minus(ofNanos(amount));
    }

    private BigInteger totalNanos() {
        return BigInteger.valueOf(seconds).multiply(BigInteger.valueOf(BILLION))
                .add(BigInteger.valueOf(nanos));
    }

    private static Duration ofTotalNanos(BigInteger total) {
        BigInteger[] parts = total.divideAndRemainder(BigInteger.valueOf(BILLION));
        if (parts[0].bitLength() >= Long.SIZE) {
            throw new ArithmeticException("Exceeds capacity of Duration: " + total);
        }
        return ofSeconds(parts[0].longValue(), parts[1].longValue());
    }

    public Duration multipliedBy(long factor) {
        return ofTotalNanos(totalNanos().multiply(BigInteger.valueOf(factor)));
    }

    public Duration dividedBy(long divisor) {
        if (divisor == 0) {
            throw new ArithmeticException("Cannot divide by zero");
        }
        return ofTotalNanos(totalNanos().divide(BigInteger.valueOf(divisor)));
    }

    public long dividedBy(Duration divisor) {
        if (divisor.isZero()) {
            throw new ArithmeticException(isZero() ? "Division undefined" : "Division by zero");
        }
        return totalNanos().divide(divisor.totalNanos()).longValueExact();
    }

    public Duration negated() {
        return ZERO.minus(this);
    }

    public Duration abs() {
        return isNegative() ? negated() : this;
    }

    public Duration truncatedTo(TemporalUnit unit) {
        long withinDay = ofSeconds(seconds % 86_400, nanos).toNanos();
        long size = Temporals.truncationNanos(unit);
        return minusNanos(isNegative() ? -Math.floorMod(-withinDay, size) : withinDay % size);
    }

    @Override
    public Temporal addTo(Temporal temporal) {
        Temporal later = seconds == 0 ? temporal : temporal.plus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? later : later.plus(nanos, ChronoUnit.NANOS);
    }

    @Override
    public Temporal subtractFrom(Temporal temporal) {
        Temporal earlier = seconds == 0 ? temporal : temporal.minus(seconds, ChronoUnit.SECONDS);
        return nanos == 0 ? earlier : earlier.minus(nanos, ChronoUnit.NANOS);
    }

    /** How many whole units fit, rounded toward zero. The unit is whole seconds, or divides a second. */
    long count(Duration unit) {
        boolean borrows = seconds < 0 && nanos > 0;
        long wholeSeconds = borrows ? seconds + 1 : seconds;
        if (unit.seconds > 0) {
            return wholeSeconds / unit.seconds;
        }
        return Math.addExact(Math.multiplyExact(wholeSeconds, BILLION / unit.nanos),
                (borrows ? nanos - BILLION : nanos) / unit.nanos);
    }

    public long toDays() {
        return seconds / 86_400;
    }

    public long toHours() {
        return seconds / 3600;
    }

    public long toMinutes() {
        return seconds / 60;
    }

    public long toSeconds() {
        return seconds;
    }

    public long toMillis() {
        return count(new Duration(0, 1_000_000));
    }

    public long toNanos() {
        return seconds >= 0 && seconds < BILLION ? seconds * BILLION + nanos : count(new Duration(0, 1));
    }

    public long toDaysPart() {
        return toDays();
    }

    public int toHoursPart() {
        return (int) (toHours() % 24);
    }

    public int toMinutesPart() {
        return (int) (toMinutes() % 60);
    }

    public int toSecondsPart() {
        return (int) (seconds % 60);
    }

    public int toMillisPart() {
        return nanos / 1_000_000;
    }

    public int toNanosPart() {
        return nanos;
    }

    @Override
    public int compareTo(Duration other) {
        return seconds != other.seconds ? Long.compare(seconds, other.seconds) : nanos - other.nanos;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Duration that && compareTo(that) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seconds) + 51 * nanos;
    }

    @Override
    public String toString() {
        long whole = count(ofSeconds(1));
        String sign = isNegative() ? "-" : "";
        String fraction = Temporals.fraction(whole == seconds ? nanos : (int) BILLION - nanos, 1);
        boolean showsSeconds = whole % 60 != 0 || nanos != 0 || isZero();
        return "PT" + (whole / 3600 == 0 ? "" : whole / 3600 + "H")
                + (whole / 60 % 60 == 0 ? "" : whole / 60 % 60 + "M")
                + (showsSeconds ? sign + Math.abs(whole % 60) + fraction + "S" : "");
    }
}
