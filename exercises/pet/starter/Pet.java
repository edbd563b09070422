public class Pet {
    private int energyMax;
    private int energy;
    // TODO: os outros atributos / the other fields

    public Pet(int energyMax, int hungryMax, int cleanMax) {
        this.energyMax = energyMax;
        this.energy = energyMax;
    }

    private void setEnergy(int value) {
        // TODO: ficar entre 0 e o máximo / stay between 0 and the maximum
        energy = value;
    }

    public void play() {
        setEnergy(energy - 2);
        // TODO: os outros efeitos / the other effects
    }

    public void eat() {
        // TODO: comer / eat
    }

    public void shower() {
        // TODO: tomar banho / bathe
    }

    public void sleep() {
        // TODO: dormir, se tiver sono / sleep, if sleepy
    }

    @Override
    public String toString() {
        // TODO: S, L, D e I / S, L, D and I
        return "E:" + energy + "/" + energyMax;
    }
}
