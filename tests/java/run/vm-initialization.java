class Main {
    static int note(String what) {
        System.out.println(what);
        return 1;
    }

    interface Plain {
        int MARK = note("Plain");
    }

    interface WithDefault {
        int MARK = note("WithDefault");

        default void act() {}
    }

    static class Base {
        static int inherited = note("Base");
    }

    static class Derived extends Base implements Plain, WithDefault {
        static final int CONSTANT = 4;
        static int own = note("Derived");

        Derived(int argument) {}
    }

    static class Target {
        static int value = note("Target");
    }

    static class Callee {
        static int value = note("Callee");

        static void take(int argument) {}
    }

    static class Chicken {
        static int size = Egg.size + 1;
    }

    static class Egg {
        static int size = Chicken.size + 10;
    }

    static class Broken {
        static int value = 1 / (note("Broken") - 1);
    }

    static class Fatal {
        static int value = fail();

        static int fail() {
            throw new AssertionError("as it is");
        }
    }

    enum Level {
        LOW, HIGH;

        static {
            note("Level");
        }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (NoClassDefFoundError e) {
            System.out.println(e);
        } catch (Error e) {
            System.out.println(e + " from " + e.getCause());
        }
    }

    public static void main(String[] args) {
        note("constant " + Derived.CONSTANT + new Derived[1].length + Derived.class.getSimpleName());
        note("inherited " + Derived.inherited);
        new Derived(note("argument of new"));
        note("field of an interface " + Derived.own + Plain.MARK);
        Target.value = note("assigned value");
        Callee.take(note("argument of a call"));
        note(Chicken.size + " " + Egg.size);
        attempt(() -> Broken.value++);
        attempt(() -> Broken.value++);
        attempt(() -> Fatal.value++);
        note("constants " + Level.class.getEnumConstants().length);
    }
}
