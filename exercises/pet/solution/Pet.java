/** Um bichinho virtual. Os medidores ficam entre 0 e o máximo porque só os setters, privados, mexem neles. */
public class Pet {
    private static final int PERDA_PARA_DORMIR = 5;

    private int energy;
    private int hungry;
    private int clean;
    private final int energyMax;
    private final int hungryMax;
    private final int cleanMax;
    private int diamonds;
    private int age;
    private boolean alive;

    /** Nasce com os três medidores no máximo, sem diamantes e com idade 0. */
    public Pet(int energyMax, int hungryMax, int cleanMax) {
        this.energyMax = energyMax;
        this.hungryMax = hungryMax;
        this.cleanMax = cleanMax;
        energy = energyMax;
        hungry = hungryMax;
        clean = cleanMax;
        alive = true;
    }

    /** Brinca: ganha um diamante, e gasta um pouco de tudo. */
    public void play() {
        if (!checkAlive()) {
            return;
        }
        setEnergy(energy - 2);
        setHungry(hungry - 1);
        setClean(clean - 3);
        diamonds += 1;
        age += 1;
    }

    /** Come: a saciedade sobe, e ele se cansa e se suja um pouco. */
    public void eat() {
        if (!checkAlive()) {
            return;
        }
        setEnergy(energy - 1);
        setHungry(hungry + 4);
        setClean(clean - 2);
        age += 1;
    }

    /** Toma banho: a limpeza vai ao máximo. */
    public void shower() {
        if (!checkAlive()) {
            return;
        }
        setEnergy(energy - 3);
        setHungry(hungry - 1);
        setClean(cleanMax);
        age += 2;
    }

    /** Dorme, se tiver sono, e envelhece tanto quanto a energia que recupera. */
    public void sleep() {
        if (!checkAlive()) {
            return;
        }
        int perdida = energyMax - energy;
        if (perdida < PERDA_PARA_DORMIR) {
            System.out.println("fail: nao esta com sono");
            return;
        }
        setEnergy(energyMax);
        setHungry(hungry - 1);
        age += perdida;
    }

    /** Guarda a energia dentro da faixa. Em 0, o pet morre. */
    private void setEnergy(int value) {
        energy = Math.max(0, Math.min(value, energyMax));
        if (energy == 0) {
            die("fraqueza");
        }
    }

    /** Guarda a saciedade dentro da faixa. Em 0, o pet morre. */
    private void setHungry(int value) {
        hungry = Math.max(0, Math.min(value, hungryMax));
        if (hungry == 0) {
            die("fome");
        }
    }

    /** Guarda a limpeza dentro da faixa. Em 0, o pet morre. */
    private void setClean(int value) {
        clean = Math.max(0, Math.min(value, cleanMax));
        if (clean == 0) {
            die("sujeira");
        }
    }

    /** Morre, e diz de quê. */
    private void die(String causa) {
        alive = false;
        System.out.println("fail: pet morreu de " + causa);
    }

    /** Confere uma vez só, antes da ação: assim a ação que mata vai até o fim. */
    private boolean checkAlive() {
        if (!alive) {
            System.out.println("fail: pet esta morto");
        }
        return alive;
    }

    /** A energia que resta. */
    public int getEnergy() {
        return energy;
    }

    /** A saciedade: quanto maior, menos fome. */
    public int getHungry() {
        return hungry;
    }

    /** A limpeza. */
    public int getClean() {
        return clean;
    }

    /** O máximo de energia. */
    public int getEnergyMax() {
        return energyMax;
    }

    /** O máximo de saciedade. */
    public int getHungryMax() {
        return hungryMax;
    }

    /** O máximo de limpeza. */
    public int getCleanMax() {
        return cleanMax;
    }

    /** Os diamantes que ganhou brincando. */
    public int getDiamonds() {
        return diamonds;
    }

    /** A idade, em turnos. */
    public int getAge() {
        return age;
    }

    /** Falso desde que algum medidor chegou a 0. */
    public boolean isAlive() {
        return alive;
    }

    /** Os medidores, os diamantes e a idade, em uma linha. */
    @Override
    public String toString() {
        return "E:" + energy + "/" + energyMax
                + ", S:" + hungry + "/" + hungryMax
                + ", L:" + clean + "/" + cleanMax
                + ", D:" + diamonds + ", I:" + age;
    }
}
