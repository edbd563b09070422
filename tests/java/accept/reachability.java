class Main {
    int endless() {
        while (true) {}
    }

    int constantIf() {
        if (true) {
            return 1;
        }
        return 2;
    }

    int finallyWins() {
        try {
            System.out.println("try");
        } finally {
            return 1;
        }
    }

    int everyCase(int code) {
        switch (code) {
            case 1 -> throw new IllegalStateException();
            default -> {
                return 2;
            }
        }
    }

    int returnsAtOnce(boolean again) {
        do {
            return 1;
        } while (again);
    }

    void labelledJumps() {
        outer:
        while (true) {
            do {
                continue outer;
            } while (true);
        }
    }

    void breakLeavesTheLoop() {
        rows:
        for (;;) {
            for (;;) {
                break rows;
            }
        }
        System.out.println("done");
    }
}
