package java.util;

import java.io.Serializable;

/** A 128-bit identifier. Random ones come from the run's seed, so that a run replays. */
public final class UUID implements Serializable, Comparable<UUID> {
    private static final int TEXT_LENGTH = 36;

    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        Random random = new Random();
        long versionFour = random.nextLong() & ~0xF000L | 0x4000L;
        long standardVariant = random.nextLong() >>> 2 | Long.MIN_VALUE;
        return new UUID(versionFour, standardVariant);
    }

    public static UUID fromString(String text) {
        if (text.length() > TEXT_LENGTH) {
            throw new IllegalArgumentException("UUID string too large");
        }
        String[] groups = text.split("-", -1);
        if (groups.length != 5) {
            throw new IllegalArgumentException("Invalid UUID string: " + text);
        }
        long high = parse(groups[0], 32) << 32 | parse(groups[1], 16) << 16 | parse(groups[2], 16);
        return new UUID(high, parse(groups[3], 16) << 48 | parse(groups[4], 48));
    }

    public long getMostSignificantBits() {
        return high;
    }

    public long getLeastSignificantBits() {
        return low;
    }

    public int version() {
        return (int) (high >> 12) & 0xF;
    }

    /** The variant takes one, two or three bits. */
    public int variant() {
        int top = (int) (low >>> 61);
        return top < 4 ? 0 : top < 6 ? 2 : top;
    }

    @Override
    public int compareTo(UUID other) {
        return high == other.high ? Long.compare(low, other.low) : Long.compare(high, other.high);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof UUID && compareTo((UUID) other) == 0;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(high ^ low);
    }

    @Override
    public String toString() {
        return hex(high >> 32, 32) + "-" + hex(high >> 16, 16) + "-" + hex(high, 16) + "-"
                + hex(low >> 48, 16) + "-" + hex(low, 48);
    }

    private static long parse(String group, int bits) {
        return Long.parseLong(group, 16) & (1L << bits) - 1;
    }

    /** A set bit above the wanted ones keeps their leading zeros. */
    private static String hex(long value, int bits) {
        return Long.toHexString(value & (1L << bits) - 1 | 1L << bits).substring(1);
    }
}
