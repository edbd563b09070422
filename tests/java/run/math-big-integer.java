import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;

class Main {
    public static void main(String[] args) {
        parsing();
        single();
        pairs();
        factorial();
    }

    static final BigInteger[] VALUES = Arrays.stream(new String[] {
        "0", "1", "-1", "7", "-128", "255", "4294967296", "-9223372036854775808", "123456789012345678901234567890",
    }).map(BigInteger::new).toArray(BigInteger[]::new);

    static void parsing() {
        String[] texts = {
            "", "-", "+5", "-007", "1-2", "1.5", " 1", "1_0", "ff", "١٢", "12345678901x3", "00x",
        };
        for (String text : texts) {
            attempt(() -> new BigInteger(text), () -> new BigInteger(text, 16));
        }
        attempt(() -> new BigInteger("1", 99), () -> new BigInteger(new byte[0]));
        attempt(() -> new BigInteger(new byte[] {-1, -1, 0}), () -> new BigInteger(-1, new byte[] {-1}));
        attempt(() -> new BigInteger(0, new byte[] {1}), () -> new BigInteger(70, new Random(1)));
    }

    static void single() {
        for (BigInteger a : VALUES) {
            show(a.negate(), a.abs(), a.not(), a.signum(), a.hashCode(), a.toString(36), a.toByteArray());
            show(a.bitLength(), a.bitCount(), a.getLowestSetBit(), a.shiftLeft(33), a.shiftRight(3));
            show(a.testBit(7), a.testBit(200), a.setBit(2), a.clearBit(0), a.flipBit(70), a.shiftLeft(-1));
            show(a.intValue(), a.longValue(), a.floatValue());
            show(a.doubleValue(), a.isProbablePrime(20), a.pow(5));
            attempt(a::sqrtAndRemainder, a::nextProbablePrime, a::intValueExact, a::longValueExact);
            attempt(a::byteValueExact, a::shortValueExact, () -> a.pow(-1), () -> a.testBit(-1));
        }
    }

    static void pairs() {
        for (BigInteger a : VALUES) {
            for (BigInteger b : VALUES) {
                show(a.add(b), a.subtract(b), a.multiply(b), a.gcd(b));
                show(a.and(b), a.or(b), a.xor(b), a.andNot(b));
                show(a.compareTo(b), a.equals(b), a.min(b), a.max(b));
                attempt(() -> a.divide(b), () -> a.divideAndRemainder(b));
                attempt(() -> a.mod(b), () -> a.modInverse(b));
                attempt(() -> a.modPow(b, BigInteger.valueOf(1001)), () -> a.modPow(BigInteger.TEN, b));
            }
        }
    }

    static void factorial() {
        BigInteger product = BigInteger.ONE;
        for (int i = 2; i <= 1000; i++) {
            product = product.multiply(BigInteger.valueOf(i));
        }
        show(product, BigInteger.TWO.pow(521).subtract(BigInteger.ONE).isProbablePrime(20));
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
