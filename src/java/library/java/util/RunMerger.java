package java.util;

/**
 * Merges neighbouring sorted runs for {@link StableSort}. The shorter run is set aside, and the merge starts
 * from the room that it leaves, so it goes up or down the array. When one run keeps winning, it gallops:
 * it searches for how many more of that run come next.
 */
final class RunMerger {
    private static final int GOOD_GALLOP = 7;

    private final Object[] items;
    private final Comparator<Object> order;
    /** How many wins in a row start a gallop. It falls while galloping pays. */
    private int patience = GOOD_GALLOP;
    /** 1 going up the array, and -1 going down. */
    private int step;
    private int next;
    private Run aside;
    private Run inPlace;

    RunMerger(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
    }

    void merge(int from, int middle, int to) {
        // The elements at either end that are already in their places take no part.
        step = 1;
        int start = from + countBefore(items[middle], true, new Run(items, from, middle - from));
        if (start == middle) {
            return;
        }
        step = -1;
        int end = to - countBefore(items[middle - 1], true, new Run(items, to - 1, to - middle));
        if (end == middle) {
            return;
        }
        if (middle - start <= end - middle) {
            step = 1;
            next = start;
            aside = new Run(copy(start, middle), 0, middle - start);
            inPlace = new Run(items, middle, end - middle);
        } else {
            next = end - 1;
            aside = new Run(copy(middle, end), end - middle - 1, end - middle);
            inPlace = new Run(items, middle - 1, middle - start);
        }
        interleave();
    }

    private Object[] copy(int from, int to) {
        Object[] copied = new Object[to - from];
        System.arraycopy(items, from, copied, 0, copied.length);
        return copied;
    }

    /** After the trimming, the run in place has the first element, and the run set aside has the last. */
    private void interleave() {
        take(inPlace, 1);
        while (isOpen() && alternate()) {
            gallop();
        }
        patience = Math.max(patience, 1);
        if (aside.left == 0) {
            throw new IllegalArgumentException("Comparison method violates its general contract!");
        }
        take(inPlace, inPlace.left);
        take(aside, aside.left);
    }

    private boolean isOpen() {
        return inPlace.left > 0 && aside.left > 1;
    }

    /** Takes one element at a time. True if it stopped because one run keeps winning. */
    private boolean alternate() {
        Run lower = step > 0 ? aside : inPlace;
        Run upper = step > 0 ? inPlace : aside;
        Run lastWinner = null;
        int wins = 0;
        do {
            boolean inverted = order.compare(upper.elements[upper.at], lower.elements[lower.at]) < 0;
            Run winner = inverted ? inPlace : aside;
            items[next] = winner.elements[winner.at];
            next += step;
            winner.at += step;
            if (--winner.left <= (inverted ? 0 : 1)) {
                return false;
            }
            wins = winner == lastWinner ? wins + 1 : 1;
            lastWinner = winner;
        } while (wins < patience);
        return true;
    }

    private void gallop() {
        Run lower = step > 0 ? aside : inPlace;
        Run upper = step > 0 ? inPlace : aside;
        boolean pays = true;
        while (pays) {
            int fromLower = leap(lower, upper);
            int fromUpper = isOpen() ? leap(upper, lower) : 0;
            if (!isOpen()) {
                return;
            }
            patience--;
            pays = fromLower >= GOOD_GALLOP || fromUpper >= GOOD_GALLOP;
        }
        patience = Math.max(patience, 0) + 2;
    }

    /** Takes all that one run has before the other's next element, and then that element. */
    private int leap(Run run, Run other) {
        int count = countBefore(other.elements[other.at], run == aside, run);
        take(run, count);
        if (isOpen()) {
            take(other, 1);
        }
        return count;
    }

    private void take(Run run, int count) {
        int back = step > 0 ? 0 : count - 1;
        if (count > 0) {
            System.arraycopy(run.elements, run.at - back, items, next - back, count);
        }
        next += step * count;
        run.at += step * count;
        run.left -= count;
    }

    /** How many of a run's next elements come before a key: found by doubling, and then by halving. */
    private int countBefore(Object key, boolean tiesCount, Run run) {
        int known = 0;
        int limit = 0;
        while (limit < run.left && comesBefore(run, limit, key, tiesCount)) {
            known = limit + 1;
            limit = 2 * limit + 1;
        }
        limit = Math.min(limit, run.left);
        while (known < limit) {
            // Of two middles, this is the one higher in the array.
            int middle = known + (limit - known - (step > 0 ? 0 : 1)) / 2;
            if (comesBefore(run, middle, key, tiesCount)) {
                known = middle + 1;
            } else {
                limit = middle;
            }
        }
        return known;
    }

    private boolean comesBefore(Run run, int offset, Object key, boolean tiesCount) {
        int sign = order.compare(key, run.elements[run.at + step * offset]);
        return sign == 0 ? tiesCount : sign > 0 == step > 0;
    }

    /** What is left of a run, from its next element on in the direction of the merge. */
    private static final class Run {
        final Object[] elements;
        int at;
        int left;

        Run(Object[] elements, int at, int left) {
            this.elements = elements;
            this.at = at;
            this.left = left;
        }
    }
}
