public class Jogo {
    private Pet pet = new Pet(20, 10, 15);

    public void iniciar(Pet pet) {
        this.pet = pet;
    }

    public void play() {
        pet.play();
    }

    public void eat() {
        pet.eat();
    }

    public void shower() {
        pet.shower();
    }

    public void sleep() {
        pet.sleep();
    }

    public void show() {
        System.out.println(pet);
    }
}
