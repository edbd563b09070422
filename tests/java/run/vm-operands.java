import java.util.*;
import java.util.function.*;

class Main {
    int total = 1;

    static int join(int tens, int units) {
        return 10 * tens + units;
    }

    static void reassignedMidway() {
        int a = 1;
        System.out.println(a + (a = 5) + a++ + a + " " + (a < ++a) + " " + (a == (a = 0)));
        a += a += 3;
        a = a++ + join(a, a = 7);
        int b = join(1, b = 2) + b;
        int[] cells = {0, 0, 0}, old = cells;
        int i = 0;
        cells[i] = i = 2;
        cells[i--] += i--;
        cells[1] = (cells = new int[] {7, 8, 9})[2];
        cells = new int[] {cells[1], cells[0]};
        System.out.println(a + " " + b + Arrays.toString(old) + Arrays.toString(cells));
        Main first = new Main(), same = first;
        same.total += (same = new Main()).total++;
        System.out.println(first.total + " " + same.total);
    }

    static void conversions(double real, long whole) {
        float single = (float) real;
        System.out.println((byte) real + " " + (short) single + " " + (int) (char) real + " " + (int) single + " "
                + (long) real + " " + (byte) whole + " " + (int) (char) (byte) whole + " " + (short) (char) whole + " "
                + (int) whole + " " + (float) whole + " " + (double) single + " " + -single);
        int count = (int) whole;
        System.out.println((count << 33) + " " + (count >>> count) + " " + (whole >> 65) + " " + (whole >>> count) + " "
                + (count - Integer.MIN_VALUE) + " " + ~count + " " + (whole & count) + " " + real % 7);
        System.out.println((real < 1) + " " + !(real >= 1) + " " + (single != single) + " "
                + (count <= Integer.MAX_VALUE) + " " + (whole >= Integer.MIN_VALUE) + " " + (whole > Long.MIN_VALUE));
    }

    static String patterns(Object value) {
        while (!(value instanceof String text)) {
            value = value instanceof Integer number && number > 0 ? (Object) (number - 1) : "counted";
        }
        if (!(text.length() > 2 && value instanceof CharSequence letters)) {
            return "short";
        }
        return text + letters.length();
    }

    Supplier<IntUnaryOperator> captures(long wide, String word) {
        return () -> factor -> (int) wide * factor + word.length() + total++;
    }

    public static void main(String[] args) {
        reassignedMidway();
        conversions(Double.NaN, -1);
        conversions(-1e30, Long.MIN_VALUE);
        conversions(70000.9, 0x1234_5678_9abc_def0L);
        System.out.println(patterns(2) + " " + patterns("ab"));
        IntUnaryOperator scaled = new Main().captures(3, "four").get();
        System.out.println(scaled.applyAsInt(2) + " " + scaled.applyAsInt(2));
    }
}
