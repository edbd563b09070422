import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

class Main {
    interface Source<T> {
        T next() throws Exception;

        <U extends T> List<U> all(U first);

        <U> U any(List<U> items);

        static void reset() {}
    }

    static class Names implements Source<String> {
        @Override
        public String next() {
            return "";
        }

        @Override
        public <V extends String> ArrayList<V> all(V first) {
            return null;
        }

        @Override
        public Object any(List items) {
            return null;
        }

        int reset() {
            return 0;
        }
    }

    interface Swimmer {
        default void move() {}
    }

    interface Diver extends Swimmer {
        default void move() {}
    }

    interface Walker {
        default void move() {}
    }

    static class Mover {
        public void move() {}

        private int hidden() {
            return 0;
        }

        static Object make() {
            return null;
        }
    }

    static class Penguin implements Swimmer, Diver {}

    static class Duck extends Mover implements Swimmer, Walker {
        static void hidden() {}

        static String make() {
            return "";
        }
    }

    abstract static class Robot {
        public abstract void move();
    }

    abstract static class Drone extends Robot implements Swimmer, Walker {}

    @FunctionalInterface
    interface Order extends Comparator<String> {
        @Override
        boolean equals(Object other);
    }

    interface Copier {
        int clone();
    }

    static class Sorted extends ArrayList<String> implements List<String>, Comparable<Sorted>, Cloneable {
        @Override
        public int compareTo(Sorted other) {
            return 0;
        }

        @Override
        public Sorted clone() {
            return this;
        }

        @Override
        protected void finalize() {}
    }
}
