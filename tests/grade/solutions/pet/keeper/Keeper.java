class Meter {
    private final int top;
    private int now;

    Meter(int top) { this.top = top; now = top; }
    void add(int amount) { now = Math.max(0, Math.min(top, now + amount)); }
    int room() { return top - now; }
    boolean isOut() { return now == 0; }
}

class Critter {
    private final Meter fur, legs, belly;
    private int turns, gems;

    Critter(int fur, int legs, int belly) {
        this.fur = new Meter(fur);
        this.legs = new Meter(legs);
        this.belly = new Meter(belly);
    }

    Meter fur() { return fur; }
    Meter legs() { return legs; }
    Meter belly() { return belly; }
    void grow(int count) { turns += count; }
    void reward() { gems++; }
}

public class Keeper {
    private Critter critter;

    public void adopt(Critter critter) { this.critter = critter; }

    private String end() {
        if (critter.legs().isOut()) return "It died of weakness";
        if (critter.belly().isOut()) return "It died of hunger";
        return critter.fur().isOut() ? "It died of dirt" : "";
    }

    private String spend(int legs, int belly, int fur, int turns) {
        if (!end().isEmpty()) return "It is dead";
        critter.legs().add(legs);
        critter.belly().add(belly);
        critter.fur().add(fur);
        critter.grow(turns);
        return end();
    }

    public String romp() {
        if (end().isEmpty()) critter.reward();
        return spend(-2, -1, -3, 1);
    }

    public String munch() { return spend(-1, 4, -2, 1); }

    public String scrub() { return spend(-3, -1, critter.fur().room(), 2); }

    public String doze() {
        int room = critter.legs().room();
        return room < 5 && end().isEmpty() ? "It is not sleepy" : spend(room, -1, 0, room);
    }
}
