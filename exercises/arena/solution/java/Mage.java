/** O mago, cuja magia reforça o ataque e cura. */
public class Mage extends Character {
    private static final int CURA_POR_MAGIA = 2;

    private final int magia;

    /** Um personagem com pontos de magia. */
    public Mage(String nome, int vida, int ataque, int defesa, int magia) {
        super(nome, vida, ataque, defesa);
        this.magia = magia;
    }

    /** Soma a magia ao ataque. */
    @Override
    public void atacar(Character alvo) {
        int dano = getAtaque() + magia - alvo.defesa();
        alvo.receberDano(Math.max(0, dano));
    }

    /** Dá ao alvo, em vida, o dobro da magia. Nenhuma outra classe tem este método. */
    public void curar(Character alvo) {
        alvo.receberCura(CURA_POR_MAGIA * magia);
    }

    /** O que todo personagem mostra, e a magia. */
    @Override
    public String toString() {
        return super.toString() + ", M:" + magia;
    }
}
