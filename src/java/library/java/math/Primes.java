package java.math;

/** Miller and Rabin's test. Its witnesses are fixed, and settle every number of up to 24 digits. */
final class Primes {
    private static final int[] WITNESSES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41};

    private Primes() {}

    static boolean isPrime(BigInteger number) {
        for (int small : WITNESSES) {
            BigInteger divisor = BigInteger.valueOf(small);
            if (number.mod(divisor).signum() == 0) {
                return number.equals(divisor);
            }
        }
        if (number.equals(BigInteger.ONE)) {
            return false;
        }
        for (int witness : WITNESSES) {
            if (isShownComposite(number, BigInteger.valueOf(witness))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isShownComposite(BigInteger number, BigInteger witness) {
        BigInteger below = number.subtract(BigInteger.ONE);
        int twos = below.getLowestSetBit();
        BigInteger power = witness.modPow(below.shiftRight(twos), number);
        if (power.equals(BigInteger.ONE)) {
            return false;
        }
        for (int i = 1; i < twos && !power.equals(below); i++) {
            power = power.multiply(power).mod(number);
        }
        return !power.equals(below);
    }
}
