/** Cuida de um pet. Pode pedir que ele aja, mas não alcança os medidores dele. */
public class Jogo {
    private Pet pet = new Pet(20, 10, 15);

    /** Recomeça com outro pet. */
    public void iniciar(Pet pet) {
        this.pet = pet;
    }

    /** Brinca com o pet. */
    public void play() {
        pet.play();
    }

    /** Dá comida ao pet. */
    public void eat() {
        pet.eat();
    }

    /** Dá banho no pet. */
    public void shower() {
        pet.shower();
    }

    /** Põe o pet para dormir. */
    public void sleep() {
        pet.sleep();
    }

    /** Mostra o pet, vivo ou morto. */
    public void show() {
        System.out.println(pet);
    }
}
