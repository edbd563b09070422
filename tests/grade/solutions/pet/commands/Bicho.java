public class Bicho {
    private final int topoEnergia, topoBarriga, topoAsseio;
    private int energia, barriga, asseio;
    private int pedras;
    private int idade;
    private boolean vivo = true;

    public Bicho(int e, int b, int a) {
        topoEnergia = e;
        topoBarriga = b;
        topoAsseio = a;
        energia = e;
        barriga = b;
        asseio = a;
    }

    private int conter(int valor, int topo, String causa) {
        if (valor <= 0) {
            System.out.println("fail: pet morreu de " + causa);
            vivo = false;
            return 0;
        }
        return Math.min(valor, topo);
    }

    private void somar(int e, int b, int a) {
        energia = conter(energia + e, topoEnergia, "fraqueza");
        barriga = conter(barriga + b, topoBarriga, "fome");
        asseio = conter(asseio + a, topoAsseio, "sujeira");
    }

    private boolean partiu() {
        if (!vivo) System.out.println("fail: pet esta morto");
        return !vivo;
    }

    public void correr() {
        if (partiu()) return;
        somar(-2, -1, -3);
        pedras++;
        idade++;
    }

    public void lanchar() {
        if (partiu()) { return; }
        somar(-1, 4, -2);
        idade += 1;
    }

    public void lavar() {
        if (partiu()) return;
        somar(-3, -1, topoAsseio - asseio);
        idade += 2;
    }

    public void deitar() {
        int falta = topoEnergia - energia;
        if (partiu()) return;
        if (falta < 5) {
            System.out.println("fail: nao esta com sono");
            return;
        }
        somar(falta, -1, 0);
        idade += falta;
    }

    public String toString() {
        return "E:" + energia + "/" + topoEnergia + ", S:" + barriga + "/" + topoBarriga
            + ", L:" + asseio + "/" + topoAsseio + ", D:" + pedras + ", I:" + idade;
    }
}
