import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

/** Random gives the JDK's values for a seed; the unseeded generators stay in range. */
class Main {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -7, Long.MAX_VALUE}) {
            Random random = new Random(seed);
            for (int turn = 0; turn < 8; turn++) {
                draw(random);
            }
            streams(random);
            random.setSeed(seed);
            line(random.nextGaussian(), random.nextInt());
        }
        failures(new Random(1));
        int unseeded = new Random().nextInt(3, 5) + ThreadLocalRandom.current().nextInt(3, 5);
        line(unseeded >= 6 && unseeded <= 8, UUID.randomUUID().version(), UUID.randomUUID().variant());
        line(UUID.randomUUID().equals(UUID.randomUUID()), UUID.randomUUID().toString().length());
    }

    static void draw(Random random) {
        line(random.nextInt(), random.nextInt(6), random.nextInt(64), random.nextInt(1_500_000_000));
        line(random.nextInt(1, 7), random.nextInt(-8, 8), random.nextInt(-2_000_000_000, 2_000_000_000));
        line(random.nextInt(0, 1_200_000_000), random.nextInt(Integer.MIN_VALUE, 0), random.nextInt(5, 6));
        line(random.nextLong(), random.nextLong(1000), random.nextLong(-4, 4), random.nextLong(5L << 60));
        line(random.nextLong(Long.MIN_VALUE + 1, Long.MAX_VALUE / 2), random.nextBoolean());
        line(random.nextDouble(), random.nextDouble(10), random.nextDouble(-1, 1), random.nextGaussian());
        line(random.nextFloat(), random.nextFloat(3), random.nextFloat(1, 2));
        byte[] bytes = new byte[6];
        random.nextBytes(bytes);
        line(bytes);
    }

    static void streams(Random random) {
        line(random.ints(3).toArray(), random.ints(5, 1, 61).toArray(), random.ints(0, 8).limit(4).toArray());
        line(random.longs(2).toArray(), random.longs(3, 0, 10).toArray(), random.longs().limit(1).toArray());
        line(random.doubles(2).toArray(), random.doubles(2, 5, 6).toArray(), random.ints().limit(1).toArray());
    }

    static void failures(Random random) {
        show("int", () -> random.nextInt(0));
        show("range", () -> random.nextInt(2, 2));
        show("long", () -> random.nextLong(-1));
        show("double", () -> random.nextDouble(0));
        show("double range", () -> random.nextDouble(1, 1));
        show("count", () -> random.ints(-1));
        show("stream range", () -> random.ints(1, 2, 1));
    }

    /** Prints what a step gives, or what it throws. */
    static void show(String label, Supplier<Object> step) {
        try {
            System.out.println(label + ": " + step.get());
        } catch (RuntimeException failure) {
            System.out.println(label + ": " + failure);
        }
    }

    static void line(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }
}
