import java.util.Arrays;

class Main {
    public static void main(String[] args) {
        parsing();
        integers();
        longs();
        boxes();
        booleans();
    }

    static final String[] TEXTS = {
        "", "0", "-0", "+7", "-", "+", " 1", "1.0", "abc", "127", "128", "-129", "32768", "2147483647",
        "2147483648", "-2147483648", "-2147483649", "4294967295", "4294967296", "9223372036854775807",
        "9223372036854775808", "-9223372036854775808", "18446744073709551615", "18446744073709551616",
        "0x1F", "-#ff", "017", "09", "0x-1", "0x", "١٢", "1_000", "--1", null,
    };
    static final long[] VALUES = {
        0, 1, -1, 7, -7, 255, 1000, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 40, Long.MAX_VALUE,
        Long.MIN_VALUE,
    };

    static void parsing() {
        for (String text : TEXTS) {
            attempt(() -> Integer.parseInt(text), () -> Long.parseLong(text));
            attempt(() -> Integer.valueOf(text, 16));
            attempt(() -> Byte.parseByte(text), () -> Short.valueOf(text), () -> Long.valueOf(text, 36));
            attempt(() -> Integer.parseUnsignedInt(text), () -> Long.parseUnsignedLong(text));
            attempt(() -> Integer.decode(text), () -> Long.decode(text), () -> Byte.decode(text));
        }
        attempt(() -> Integer.parseInt("1", 1), () -> Long.parseLong("1", 37));
        attempt(() -> Short.parseShort("11", 2));
    }

    static void integers() {
        for (long wide : VALUES) {
            int value = (int) wide;
            show(Integer.toString(value, 7), Integer.toString(value, 99), Integer.toBinaryString(value));
            show(Integer.toHexString(value), Integer.toOctalString(value), Integer.toUnsignedString(value));
            show(Integer.bitCount(value), Integer.highestOneBit(value), Integer.lowestOneBit(value));
            show(Integer.numberOfLeadingZeros(value), Integer.numberOfTrailingZeros(value));
            show(Integer.reverse(value), Integer.reverseBytes(value), Integer.signum(value));
            show(Integer.rotateLeft(value, 5), Integer.rotateRight(value, 37), Integer.hashCode(value));
            show(Integer.compare(value, 7), Integer.compareUnsigned(value, 7), Integer.sum(value, 1));
            show(Integer.divideUnsigned(value, 7), Integer.remainderUnsigned(value, -7));
            show(Integer.max(value, 7), Integer.min(value, 7), Integer.toUnsignedLong(value));
        }
    }

    static void longs() {
        for (long value : VALUES) {
            show(Long.toString(value, 36), Long.toBinaryString(value), Long.toHexString(value));
            show(Long.toOctalString(value), Long.toUnsignedString(value), Long.hashCode(value));
            show(Long.bitCount(value), Long.highestOneBit(value), Long.lowestOneBit(value));
            show(Long.numberOfLeadingZeros(value), Long.numberOfTrailingZeros(value), Long.signum(value));
            show(Long.reverse(value), Long.reverseBytes(value), Long.rotateLeft(value, 5));
            show(Long.rotateRight(value, 70), Long.compare(value, 7), Long.compareUnsigned(value, 7));
            show(Long.divideUnsigned(value, 7), Long.divideUnsigned(value, -7));
            show(Long.remainderUnsigned(value, 10));
            show(Long.max(value, 7), Long.min(value, 7), Long.sum(value, 1));
        }
    }

    static void boxes() {
        for (long value : VALUES) {
            for (Number box : new Number[] {(byte) value, (short) value, (int) value, value}) {
                show(box, box.hashCode(), box.byteValue(), box.shortValue(), box.intValue(), box.longValue());
                show(box.floatValue(), box.doubleValue(), box.equals(7), box.equals(7L));
            }
            show(Byte.compare((byte) value, (byte) 7), Short.compareUnsigned((short) value, (short) 7));
            show(Byte.toUnsignedInt((byte) value), Short.reverseBytes((short) value));
        }
        show(Integer.valueOf(127) == Integer.valueOf("127"), Integer.valueOf(128) == Integer.valueOf(128));
        show(Long.valueOf(-128) == Long.valueOf(-128), Short.valueOf((short) 5).compareTo((short) 9));
        show(Integer.SIZE, Long.BYTES, Byte.MIN_VALUE, Short.MAX_VALUE, Integer.TYPE, Void.TYPE);
        attempt(() -> Integer.valueOf(1).compareTo(null));
    }

    static void booleans() {
        show(Boolean.parseBoolean("TRUE"), Boolean.parseBoolean(null));
        show(Boolean.valueOf("yes") == Boolean.FALSE);
        show(Boolean.TRUE.hashCode(), Boolean.hashCode(false), Boolean.compare(false, true));
        show(Boolean.logicalAnd(true, false), Boolean.logicalOr(true, false), Boolean.logicalXor(true, true));
        show(Boolean.toString(true), Boolean.TRUE.compareTo(false), Boolean.getBoolean("unset"));
    }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action... actions) {
        for (Action action : actions) {
            try {
                show(action.run());
            } catch (Exception e) {
                System.out.println(e);
            }
        }
    }
}
