package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The count, extremes and sum of longs. */
public class LongSummaryStatistics implements LongConsumer, IntConsumer {
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    public LongSummaryStatistics() {}

    @Override
    public void accept(int value) {
        accept((long) value);
    }

    @Override
    public void accept(long value) {
        include(1, value, value, value);
    }

    public void combine(LongSummaryStatistics other) {
        include(other.count, other.sum, other.min, other.max);
    }

    public final long getCount() {
        return count;
    }

    public final long getSum() {
        return sum;
    }

    public final long getMin() {
        return min;
    }

    public final long getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : (double) sum / count;
    }

    @Override
    public String toString() {
        return describe(this, min, max);
    }

    final String describe(Object owner, long least, long greatest) {
        return String.format("%s{count=%d, sum=%d, min=%d, average=%f, max=%d}",
                owner.getClass().getSimpleName(), count, sum, least, getAverage(), greatest);
    }

    private void include(long more, long total, long least, long greatest) {
        count += more;
        sum += total;
        min = least < min ? least : min;
        max = greatest > max ? greatest : max;
    }
}
