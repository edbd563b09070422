/** A classe base: um nome, e pontos de vida, de ataque e de defesa. */
public class Character {
    private final String nome;
    private int vida;
    private final int ataque;
    private final int defesa;

    /** Um personagem comum, ou a parte que os outros herdam. */
    public Character(String nome, int vida, int ataque, int defesa) {
        this.nome = nome;
        this.vida = vida;
        this.ataque = ataque;
        this.defesa = defesa;
    }

    /** Tira do alvo a diferença entre este ataque e a defesa dele. */
    public void atacar(Character alvo) {
        int dano = ataque - alvo.defesa();
        // Além do enunciado: um ataque fraco não cura o alvo.
        alvo.receberDano(Math.max(0, dano));
    }

    /** A defesa que vale contra um ataque, agora. */
    public int defesa() {
        return defesa;
    }

    /** Perde vida, que pode ficar negativa. */
    public void receberDano(int dano) {
        setVida(vida - dano);
    }

    /** Ganha vida, sem teto. */
    public void receberCura(int cura) {
        setVida(vida + cura);
    }

    /** O nome. */
    public String getNome() {
        return nome;
    }

    /** Os pontos de vida. */
    public int getVida() {
        return vida;
    }

    /** Os pontos de ataque. */
    public int getAtaque() {
        return ataque;
    }

    /** De fora, a vida só muda por dano ou por cura. */
    private void setVida(int vida) {
        this.vida = vida;
    }

    /** O nome, a classe do objeto e os pontos. */
    @Override
    public String toString() {
        String classe = getClass().getSimpleName();
        return nome + " (" + classe + ") V:" + vida + ", A:" + ataque + ", D:" + defesa;
    }
}
