package java.time.format;

import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import jdk.internal.Gregorian;
import jdk.internal.Temporals;

/** A field in digits. */
final class NumberPart implements Part {
    static final int WIDEST = 18;

    enum Kind {
        UNSIGNED,
        SIGNED,
        /** Has a plus sign exactly when it is wider than its least width. */
        YEAR,
        /** Two digits, for a year from 2000 to 2099. */
        SHORT_YEAR,
        /** The first digits of a second's fraction. */
        FRACTION,
        /** A point and as many digits as the fraction needs. */
        ISO_FRACTION
    }

    private final ChronoField field;
    private final Kind kind;
    final int least;
    final int most;
    /** How many digits it must leave to the numbers of fixed width that follow it without a break. */
    int reserved;

    NumberPart(ChronoField field, Kind kind, int least, int most) {
        this.field = field;
        this.kind = kind;
        this.least = least;
        this.most = most;
    }

    @Override
    public boolean fits(TemporalAccessor temporal) {
        return temporal.isSupported(field);
    }

    @Override
    public String write(TemporalAccessor temporal, DateTimeFormatter formatter) {
        long value = temporal.getLong(field);
        String digits = Gregorian.padded(Math.abs(value), least);
        return switch (kind) {
            case SHORT_YEAR -> digits.substring(digits.length() - 2);
            case FRACTION -> Gregorian.padded(value, 9).substring(0, least);
            case ISO_FRACTION -> Temporals.fraction((int) value, 1);
            default -> (value < 0 ? "-" : kind == Kind.YEAR && digits.length() > least ? "+" : "") + digits;
        };
    }

    @Override
    public boolean read(Reading reading) {
        int start = reading.position;
        if (kind == Kind.ISO_FRACTION && !reading.accept(".")) {
            return true;
        }
        boolean negative = (kind == Kind.SIGNED || kind == Kind.YEAR) && reading.accept("-");
        boolean plus = !negative && kind == Kind.YEAR && reading.accept("+");
        int available = reading.countDigits(most + reserved);
        if (available < least) {
            return false;
        }
        int count = Math.max(least, available - reserved);
        long value = reading.takeDigits(count);
        if (negative ? value == 0 : kind == Kind.YEAR && plus != count > least) {
            return reading.failAt(start);
        }
        for (int i = count; i < 9 && (kind == Kind.FRACTION || kind == Kind.ISO_FRACTION); i++) {
            value *= 10;
        }
        return reading.store(field, negative ? -value : kind == Kind.SHORT_YEAR ? 2000 + value : value,
                start);
    }
}
