package java.math;

import java.util.Random;

public class BigInteger extends Number implements Comparable<BigInteger> {
    public static final BigInteger ZERO = valueOf(0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    /** In the form that {@code Twos} works on. */
    private final byte[] bytes;

    private BigInteger(byte[] bytes, boolean isShortest) {
        this.bytes = isShortest ? bytes : Twos.shift(bytes, 0);
    }

    public BigInteger(byte[] val) {
        this(val, false);
        if (val.length == 0) {
            throw new NumberFormatException("Zero length BigInteger");
        }
    }

    public BigInteger(int signum, byte[] magnitude) {
        if (signum < -1 || signum > 1) {
            throw new NumberFormatException("Invalid signum value");
        }
        byte[] unsigned = new byte[magnitude.length + 1];
        System.arraycopy(magnitude, 0, unsigned, 1, magnitude.length);
        if (signum == 0 && Twos.bitLength(unsigned) > 0) {
            throw new NumberFormatException("signum-magnitude mismatch");
        }
        bytes = Twos.multiply(unsigned, Twos.of(signum));
    }

    public BigInteger(String val) {
        this(val, 10);
    }

    public BigInteger(String val, int radix) {
        int length = val.length();
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new NumberFormatException("Radix out of range");
        }
        int minus = val.lastIndexOf('-');
        int plus = val.lastIndexOf('+');
        if (minus > 0 || plus > 0) {
            throw new NumberFormatException("Illegal embedded sign character");
        }
        if (length == (minus == 0 || plus == 0 ? 1 : 0)) {
            throw new NumberFormatException("Zero length BigInteger");
        }
        bytes = Twos.parse(val, radix);
    }

    public BigInteger(int bits, Random random) {
        this(1, randomBits(bits, random));
    }

    private static byte[] randomBits(int bits, Random random) {
        if (bits < 0) {
            throw new IllegalArgumentException("numBits must be non-negative");
        }
        byte[] drawn = new byte[Math.floorDiv(bits - 1, 8) + 1];
        if (bits > 0) {
            random.nextBytes(drawn);
            drawn[0] &= 0xFF >> (-bits & 7);
        }
        return drawn;
    }

    private static BigInteger of(byte[] bytes) {
        return new BigInteger(bytes, true);
    }

    public static BigInteger valueOf(long value) {
        return of(Twos.of(value));
    }

    public BigInteger add(BigInteger val) {
        return of(Twos.add(bytes, val.bytes));
    }

    public BigInteger subtract(BigInteger val) {
        return of(Twos.subtract(bytes, val.bytes));
    }

    public BigInteger multiply(BigInteger val) {
        return of(Twos.multiply(bytes, val.bytes));
    }

    public BigInteger divide(BigInteger val) {
        return of(Twos.divide(bytes, val.bytes));
    }

    public BigInteger remainder(BigInteger val) {
        return of(Twos.remainder(bytes, val.bytes));
    }

    public BigInteger[] divideAndRemainder(BigInteger val) {
        return new BigInteger[] {divide(val), remainder(val)};
    }

    public BigInteger mod(BigInteger modulus) {
        BigInteger rest = remainder(checkedModulus(modulus));
        return rest.signum() < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger modulus) {
        return of(Twos.modPow(bytes, exponent.bytes, checkedModulus(modulus).bytes));
    }

    public BigInteger modInverse(BigInteger modulus) {
        return modPow(ONE.negate(), modulus);
    }

    private static BigInteger checkedModulus(BigInteger modulus) {
        if (modulus.signum() <= 0) {
            throw new ArithmeticException("BigInteger: modulus not positive");
        }
        return modulus;
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) {
            throw new ArithmeticException("Negative exponent");
        }
        if (exponent <= 1) {
            return exponent == 0 ? ONE : this;
        }
        BigInteger root = pow(exponent / 2);
        BigInteger square = root.multiply(root);
        return exponent % 2 == 0 ? square : square.multiply(this);
    }

    public BigInteger sqrt() {
        if (signum() < 0) {
            throw new ArithmeticException("Negative BigInteger");
        }
        return of(Twos.sqrt(bytes));
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public BigInteger gcd(BigInteger val) {
        return of(Twos.gcd(bytes, val.bytes));
    }

    public BigInteger negate() {
        return ZERO.subtract(this);
    }

    public BigInteger abs() {
        return bytes[0] < 0 ? negate() : this;
    }

    public int signum() {
        return bytes[0] < 0 ? -1 : bytes[0] == 0 && bytes.length == 1 ? 0 : 1;
    }

    public BigInteger min(BigInteger val) {
        return compareTo(val) < 0 ? this : val;
    }

    public BigInteger max(BigInteger val) {
        return compareTo(val) > 0 ? this : val;
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.isPrime(abs());
    }

    public BigInteger nextProbablePrime() {
        if (signum() < 0) {
            throw new ArithmeticException("start < 0: " + this);
        }
        BigInteger candidate = add(ONE);
        while (!Primes.isPrime(candidate)) {
            candidate = candidate.add(ONE);
        }
        return candidate;
    }

    public BigInteger shiftLeft(int distance) {
        return of(Twos.shift(bytes, distance));
    }

    public BigInteger shiftRight(int distance) {
        return of(Twos.shift(bytes, -(long) distance));
    }

    public BigInteger and(BigInteger val) {
        return of(Twos.and(bytes, val.bytes));
    }

    public BigInteger or(BigInteger val) {
        return of(Twos.or(bytes, val.bytes));
    }

    public BigInteger xor(BigInteger val) {
        return of(Twos.xor(bytes, val.bytes));
    }

    public BigInteger not() {
        return negate().subtract(ONE);
    }

    public BigInteger andNot(BigInteger val) {
        return and(val.not());
    }

    public boolean testBit(int place) {
        int index = bytes.length - 1 - checkedPlace(place) / 8;
        return index < 0 ? bytes[0] < 0 : (bytes[index] >> place % 8 & 1) == 1;
    }

    public BigInteger setBit(int place) {
        return testBit(place) ? this : flipBit(place);
    }

    public BigInteger clearBit(int place) {
        return testBit(place) ? flipBit(place) : this;
    }

    public BigInteger flipBit(int place) {
        return xor(ONE.shiftLeft(checkedPlace(place)));
    }

    private static int checkedPlace(int place) {
        if (place < 0) {
            throw new ArithmeticException("Negative bit address");
        }
        return place;
    }

    public int getLowestSetBit() {
        return and(negate()).bitLength() - 1;
    }

    public int bitLength() {
        return Twos.bitLength(bytes);
    }

    public int bitCount() {
        int count = 0;
        for (byte piece : bytes) {
            count += Long.bitCount((bytes[0] < 0 ? ~piece : piece) & 0xFF);
        }
        return count;
    }

    @Override
    public int compareTo(BigInteger val) {
        return Twos.compare(bytes, val.bytes);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger that && compareTo(that) == 0;
    }

    /** Folds the magnitude's 32-bit words, highest first. */
    @Override
    public int hashCode() {
        byte[] magnitude = abs().bytes;
        int hash = 0;
        int word = 0;
        for (int i = 0; i < magnitude.length; i++) {
            word = word << 8 | magnitude[i] & 0xFF;
            if ((magnitude.length - i) % 4 == 1) {
                hash = 31 * hash + word;
            }
        }
        return hash * signum();
    }

    @Override
    public String toString() {
        return toString(10);
    }

    public String toString(int radix) {
        return Twos.print(bytes, radix);
    }

    public byte[] toByteArray() {
        return bytes.clone();
    }

    @Override
    public int intValue() {
        return (int) Twos.toLong(bytes);
    }

    @Override
    public long longValue() {
        return Twos.toLong(bytes);
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString(10));
    }

    @Override
    public double doubleValue() {
        return Double.parseDouble(toString(10));
    }

    public byte byteValueExact() {
        return (byte) exactly(Byte.BYTES, "byte");
    }

    public short shortValueExact() {
        return (short) exactly(Short.BYTES, "short");
    }

    public int intValueExact() {
        return (int) exactly(Integer.BYTES, "int");
    }

    public long longValueExact() {
        return exactly(Long.BYTES, "long");
    }

    private long exactly(int width, String type) {
        if (bytes.length > width) {
            throw new ArithmeticException("BigInteger out of " + type + " range");
        }
        return Twos.toLong(bytes);
    }
}
