import java.util.Iterator;

class Main<T> implements Iterable<T> {
    private T item;
    private static int made;

    class Cursor implements Iterator<T> {
        static final int START = 0;
        private int seen;

        public boolean hasNext() {
            return Main.this.item != null;
        }

        public T next() {
            made++;
            return item;
        }
    }

    static class Outside extends Main<String>.Cursor {
        Outside(Main<String> owner) {
            owner.super();
        }
    }

    interface Greeter {
        default String greet() {
            return secret();
        }

        private String secret() {
            return "hello";
        }
    }

    static class Polite implements Greeter {
        public String greet() {
            return Greeter.super.greet() + "!";
        }
    }

    public Iterator<T> iterator() {
        return new Cursor();
    }

    static int use(Main<String> names, int start) {
        Main<String>.Cursor cursor = names.new Cursor();
        class Counter {
            int count = start;

            Counter next() {
                return new Counter() {
                    {
                        count += start;
                    }
                };
            }
        }
        var point = new Object() {
            int x = new Counter().next().count;
        };
        return cursor.next().length() + cursor.seen + point.x;
    }
}
