package java.util;

import java.util.function.DoubleConsumer;

/** The count, extremes and compensated (Kahan) sum of doubles. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private double sum;
    /** By how much rounding has made the sum too large. */
    private double excess;
    /** Keeps an infinity, which compensation would turn into NaN. */
    private double plainSum;

    public DoubleSummaryStatistics() {}

    @Override
    public void accept(double value) {
        include(1, value, value, value);
        add(value);
    }

    public void combine(DoubleSummaryStatistics other) {
        include(other.count, other.min, other.max, other.plainSum);
        add(other.sum);
        add(-other.excess);
    }

    public final long getCount() {
        return count;
    }

    public final double getSum() {
        double corrected = sum - excess;
        return Double.isNaN(corrected) && Double.isInfinite(plainSum) ? plainSum : corrected;
    }

    public final double getMin() {
        return min;
    }

    public final double getMax() {
        return max;
    }

    public final double getAverage() {
        return count == 0 ? 0 : getSum() / count;
    }

    @Override
    public String toString() {
        return String.format("%s{count=%d, sum=%f, min=%f, average=%f, max=%f}",
                getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }

    private void include(long more, double least, double greatest, double total) {
        count += more;
        min = Math.min(min, least);
        max = Math.max(max, greatest);
        plainSum += total;
    }

    private void add(double value) {
        double term = value - excess;
        double before = sum;
        sum += term;
        excess = (sum - before) - term;
    }
}
