package java.util.concurrent;

import java.util.Random;

/** The one thread's generator, drawn from the run's seed. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocalRandom CURRENT = new ThreadLocalRandom();

    private final boolean seeded;

    private ThreadLocalRandom() {
        seeded = true;
    }

    public static ThreadLocalRandom current() {
        return CURRENT;
    }

    @Override
    public void setSeed(long seed) {
        if (seeded) {
            throw new UnsupportedOperationException();
        }
        super.setSeed(seed);
    }
}
