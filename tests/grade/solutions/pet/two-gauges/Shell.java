import java.util.Scanner;

class Chick {
    private int power, powerTop, shine, shineTop, days;

    Chick(int power, int shine) {
        this.power = powerTop = power;
        this.shine = shineTop = shine;
    }

    boolean lives() { return power > 0 && shine > 0; }
    int tiredness() { return powerTop - power; }

    void pass(int morePower, int moreShine, int moreDays) {
        power = Math.max(0, power + morePower);
        shine = Math.max(0, Math.min(shineTop, shine + moreShine));
        days += moreDays;
        if (power == 0) System.out.println("fail: pet morreu de fraqueza");
        else if (shine == 0) System.out.println("fail: pet morreu de sujeira");
    }
}

public class Shell {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Chick chick = new Chick(0, 0);
        while (in.hasNextLine()) {
            String[] words = in.nextLine().split(" ");
            System.out.println("$" + String.join(" ", words));
            if (words[0].equals("init")) chick = new Chick(Integer.parseInt(words[1]), Integer.parseInt(words[2]));
            else if (!chick.lives()) System.out.println("fail: pet esta morto");
            else if (words[0].equals("play")) chick.pass(-2, -3, 1);
            else if (words[0].equals("shower")) chick.pass(-3, 1_000_000, 2);
            else if (!words[0].equals("sleep")) System.out.println("fail: comando invalido");
            else if (chick.tiredness() < 5) System.out.println("fail: nao esta com sono");
            else chick.pass(chick.tiredness(), 0, chick.tiredness());
        }
    }
}
