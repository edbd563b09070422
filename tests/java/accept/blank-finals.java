class Main {
    static final int LIMIT;
    final int size;
    final String name;
    final Runnable show = new Runnable() {
        public void run() {
            System.out.println(name + size);
        }
    };

    static {
        if (Math.random() > 0.5) {
            LIMIT = 1;
        } else {
            LIMIT = 2;
        }
    }

    {
        size = LIMIT;
    }

    Main(String name, Main other) {
        System.out.println(other.name + size + Main.this.name);
        if (name == null) {
            throw new IllegalArgumentException();
        }
        this.name = name;
    }

    Main() {
        this("main", null);
        Runnable later = () -> System.out.println(name);
    }
}
