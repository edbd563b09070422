import java.util.*;
import java.util.function.*;

/** Local, inner and anonymous classes, with what they capture, and how calls choose their method. */
class Main {
    private int level = 1;

    class Inner {
        int level = 2;

        class Deeper extends Inner {
            String levels() {
                return level + " " + Inner.this.level + " " + Main.this.level;
            }
        }
    }

    static class Outside extends Main.Inner {
        Outside(Main owner) {
            owner.super();
        }
    }

    static class Base {
        String name = "base";

        Base() {
            System.out.println("sees " + describe());
        }

        String describe() { return name; }

        static String kind() { return "Base"; }

        private String secret() { return "base secret"; }

        String tell() { return secret(); }
    }

    static class Derived extends Base {
        String name = "derived";
        final int constant = 5;

        String describe() { return name + constant; }

        static String kind() { return "Derived"; }

        String secret() { return "derived secret"; }
    }

    interface Walker { default String move() { return "walk"; } }

    interface Swimmer { default String move() { return "swim"; } }

    record Duck(String... names) implements Walker, Swimmer {
        public String move() { return Walker.super.move() + Swimmer.super.move() + names.length; }
    }

    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        TIMES("*") { public int applyAsInt(int a, int b) { return a * b; } };

        final String symbol;

        Operation(String symbol) { this.symbol = symbol; }
    }

    static String pick(long value) { return "long"; }

    static String pick(Integer value) { return "Integer"; }

    static String pick(Object value) { return "Object"; }

    static String pick(char... values) { return "chars"; }

    static Supplier<String> counter(int start, String unit) {
        class Counter {
            int count = start;

            Counter next() {
                Counter next = new Counter();
                next.count = count + 1;
                return next;
            }

            public String toString() { return count + unit; }
        }
        class Loud extends Counter {
            public String toString() { return super.toString() + "!" + start; }
        }
        Counter twice = new Counter() {
            public String toString() { return super.toString() + unit; }
        };
        Supplier<Counter> make = Loud::new;
        return () -> make.get() + " " + new Counter().next().next() + " " + twice;
    }

    public static void main(String[] args) {
        Main main = new Main();
        System.out.println(main.new Inner().new Deeper().levels() + " " + new Outside(main).level);
        Base base = new Derived();
        System.out.println(base.name + " " + base.describe() + " " + base.kind() + " " + base.tell());
        System.out.println(new Duck("a", "b").move());
        for (Operation operation : Operation.values()) {
            System.out.println(operation.symbol + operation.applyAsInt(3, 4) + operation.getClass().getName());
        }
        System.out.println(pick(1) + pick('c') + pick(1.0) + pick((Integer) 1) + pick() + pick((Short) (short) 1));
        var point = new Object() { int x = 1; int twice() { return 2 * x; } };
        point.x += 2.7;
        System.out.println(point.twice() + " " + point.getClass().getName());
        System.out.println(counter(3, "kg").get());
    }
}
