public class Pet {
    private int energy, energyMax, hungry, hungryMax, clean, cleanMax;
    private int diamonds, age;

    public void setCleanMax(int value) { clean = cleanMax = value; }
    public void setEnergyMax(int value) { energy = energyMax = value; }
    public void setHungryMax(int value) { hungry = hungryMax = value; }

    private void requireLife() {
        if (energy * hungry * clean == 0) throw new IllegalStateException("pet esta morto");
    }

    private void settle() {
        energy = Math.max(energy, 0);
        hungry = Math.min(hungry, hungryMax);
        clean = Math.max(clean, 0);
        if (energy == 0) throw new IllegalStateException("pet morreu de fraqueza");
        if (hungry == 0) throw new IllegalStateException("pet morreu de fome");
        if (clean == 0) throw new IllegalStateException("pet morreu de sujeira");
    }

    public void play() {
        requireLife();
        energy -= 2; hungry--; clean -= 3; diamonds++; age++;
        settle();
    }

    public void eat() {
        requireLife(); energy--; hungry += 4; clean -= 2; age++; settle();
    }

    public void shower() {
        requireLife();
        energy -= 3; hungry--; clean = cleanMax; age += 2;
        settle();
    }

    public void sleep() {
        requireLife();
        if (energy + 5 > energyMax) throw new IllegalStateException("nao esta com sono");
        for (hungry--; energy < energyMax; energy++) age++;
        settle();
    }
}
