import java.util.function.IntSupplier;

class Main {
    static final boolean DEBUG = false;

    int conditions(boolean known) {
        int first, second, third, fourth;
        if (known && (first = 1) > 0) {
            return first;
        }
        if (!(known || (second = 2) > 0)) {
            return second;
        }
        if (known ? (third = 1) > 0 : false) {
            return third;
        }
        if (DEBUG) {
            return fourth;
        }
        return 0;
    }

    int loops(boolean done) {
        int found;
        while (true) {
            if (done) {
                found = 1;
                break;
            }
        }
        final int once;
        for (;;) {
            once = 2;
            break;
        }
        int read;
        do {
            read = 3;
        } while (read < 0);
        for (int step; done; step++) {
            final int fresh;
            fresh = step = 1;
        }
        return found + once + read;
    }

    int switches(int code) {
        int size, extra;
        switch (code) {
            case 1:
                int shared = 1;
            case 2:
                shared = 2;
                size = shared;
                break;
            default:
                throw new IllegalArgumentException();
        }
        boolean has = switch (code) {
            case 1 -> (extra = 1) > 0;
            default -> false;
        } && extra > 0;
        return size;
    }

    int jumpsThroughFinally() {
        int size;
        search:
        try {
            break search;
        } finally {
            size = 1;
        }
        int own = (own = 1) + own;
        return size + own;
    }

    IntSupplier effectivelyFinal(boolean big, int[] sizes) {
        int size;
        if (big) {
            size = 10;
        } else {
            size = 1;
        }
        for (int each : sizes) {
            IntSupplier inner = () -> {
                int own = each;
                own++;
                return own;
            };
        }
        return () -> size + sizes[0]++;
    }
}
