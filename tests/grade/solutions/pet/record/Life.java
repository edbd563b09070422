record Levels(int food, int zest, int soap) {}

record Life(Levels top, Levels now, int gems, int turns) {
    static Life begin(int food, int zest, int soap) {
        return new Life(new Levels(food, zest, soap), new Levels(food, zest, soap), 0, 0);
    }

    private boolean isOver() { return now.food() == 0 || now.zest() == 0 || now.soap() == 0; }

    private Life refuse(String why) {
        System.out.println("fail: " + why);
        return this;
    }

    private static int within(int value, int top, String cause) {
        if (value <= 0) System.out.println("fail: pet morreu de " + cause);
        return Math.max(0, Math.min(top, value));
    }

    private Life next(int food, int zest, int soap, int moreGems, int moreTurns) {
        if (isOver()) return refuse("pet esta morto");
        var levels = new Levels(
            within(now.food() + food, top.food(), "fome"),
            within(now.zest() + zest, top.zest(), "fraqueza"),
            within(now.soap() + soap, top.soap(), "sujeira"));
        return new Life(top, levels, gems + moreGems, turns + moreTurns);
    }

    Life romped() { return next(-1, -2, -3, 1, 1); }
    Life fed() { return next(4, -1, -2, 0, 1); }
    Life scrubbed() { return next(-1, -3, top.soap(), 0, 2); }

    Life rested() {
        int lost = top.zest() - now.zest();
        return lost < 5 && !isOver() ? refuse("nao esta com sono") : next(-1, lost, 0, 0, lost);
    }
}
