class Main {
    record Resource(String name, boolean fails) implements AutoCloseable {
        public void close() {
            System.out.print("close " + name + "; ");
            if (fails) {
                throw new IllegalStateException(name);
            }
        }
    }

    static int keepsItsResult() {
        int result = 1;
        try {
            return result;
        } finally {
            result = 2;
        }
    }

    static int abandonedReturn() {
        try {
            try {
                return 1;
            } finally {
                try {
                    try {
                        return 2;
                    } finally {
                        throw new IllegalStateException();
                    }
                } catch (IllegalStateException e) {
                    System.out.print("abandoned ");
                }
            }
        } finally {
            System.out.print("outer ");
        }
    }

    static String loops() {
        String log = "";
        outer:
        for (int i = 0; i < 4; i++) {
            try {
                for (int j : new int[] {0, 1}) {
                    try {
                        if (i == 0) continue;
                        if (i == 1) continue outer;
                        if (i == 2) throw new RuntimeException();
                        break outer;
                    } finally {
                        log += i + "" + j + " ";
                        if (i == 2) break;
                    }
                }
            } finally {
                log += "| ";
            }
        }
        return log;
    }

    static int yields(int key) {
        int result = 5;
        result = 100 + result * switch (key) {
            case 0:
                try {
                    yield 1 / key;
                } catch (ArithmeticException e) {
                    yield 2;
                } finally {
                    System.out.print(result++ + " ");
                }
            case 1:
                int shared = 3;
            default:
                shared = 4;
                yield shared;
        };
        return result;
    }

    static String resources(boolean bodyFails) {
        try (Resource first = new Resource("a", true); Resource none = null; Resource last = new Resource("b", true)) {
            if (bodyFails) {
                throw new IllegalArgumentException("body");
            }
            return "returned";
        } catch (RuntimeException e) {
            return e.getMessage() + java.util.Arrays.toString(e.getSuppressed());
        } finally {
            System.out.print("finally; ");
        }
    }

    public static void main(String[] args) {
        System.out.println(keepsItsResult());
        System.out.println(abandonedReturn());
        System.out.println(loops());
        System.out.println(yields(0) + " " + yields(1) + " " + yields(9));
        System.out.println(resources(true));
        System.out.println(resources(false));
    }
}
