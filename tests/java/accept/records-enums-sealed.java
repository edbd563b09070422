import java.util.List;
import java.util.function.IntBinaryOperator;

class Main {
    sealed interface Shape permits Circle, Polygon, Unit {}

    record Circle(double radius) implements Shape {
        static int made;

        Circle {
            radius = Math.abs(radius);
        }

        Circle() {
            this(1);
        }

        @Override
        public double radius() {
            return radius;
        }
    }

    static non-sealed class Polygon implements Shape {}

    enum Unit implements Shape { ONE }

    record Pair<A, B>(A first, List<? extends B> rest, int... marks) {
        Pair(A first, List<? extends B> rest, int... marks) {
            this.first = first;
            this.rest = rest;
            this.marks = marks;
        }
    }

    enum Operation implements IntBinaryOperator {
        ADD("+") {
            public int applyAsInt(int left, int right) {
                return left + right;
            }
        };

        private final String sign;

        private Operation(String sign) {
            this.sign = sign;
        }

        static Operation valueOf(int index) {
            return values()[index];
        }
    }

    void localTypes() {
        record Point(int x) {}
        enum Side { LEFT }
        interface Placed {
            Point at(Side side);
        }
        Placed placed = side -> new Point(side.ordinal());
    }
}
