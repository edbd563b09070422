import java.text.Collator;
import java.text.MessageFormat;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;

class Main {
    interface Action {
        Object run() throws Exception;
    }

    static void attempt(Action action) {
        try {
            System.out.println(action.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void accents() throws Exception {
        String text = "Ação, pêssego à moda do 1º ÍNDIO Dvořák";
        for (Normalizer.Form form : Normalizer.Form.values()) {
            String normal = Normalizer.normalize(text, form);
            show(normal.length(), normal.replaceAll("\\p{M}", ""), Normalizer.isNormalized(text, form));
            show(normal.replaceAll("\\p{InCombiningDiacriticalMarks}+", ""),
                    Normalizer.normalize(normal, Normalizer.Form.NFC));
        }
    }

    static void messages() throws Exception {
        attempt(() -> MessageFormat.format("{0} has {1} coins and {2}; {0} {3}", "Ana", 12345, null));
        attempt(() -> MessageFormat.format("It''s '{0}' or {0}, isn't {0}", 1.23456));
        attempt(() -> MessageFormat.format(
                "{0,number,#.0} {0,number,integer} {0,number,percent} {0,number,currency}", 2.55));
        attempt(() ->
                MessageFormat.format("{0} | {0,date} | {0,time,short} | {0,date,dd/MM, yyyy}", new Date(0)));
        attempt(() -> new MessageFormat("{0}", new Locale("pt", "BR")).format(new Object[] {1234.5}));
        attempt(() -> MessageFormat.format("{}", 1));
        attempt(() -> MessageFormat.format("{0", 1));
        attempt(() -> MessageFormat.format("{0,money}", 1));
    }

    static void sorting() throws Exception {
        Collator collator = Collator.getInstance(new Locale("pt", "BR"));
        String names = "Zeca,Álvaro,ana,Ana,Ângela,Ana Zélia,Anabela,Érica,Eva,"
                + "avô,avó,avo,10,9,,Ana-Bia,maçã,maca,a.b";
        show(Arrays.stream(names.split(",")).sorted(collator).toList());
        for (int strength = Collator.PRIMARY; strength <= Collator.IDENTICAL; strength++) {
            collator.setStrength(strength);
            show(collator.getStrength(), collator.compare("jose", "JOSÉ"), collator.equals("josé", "JOSÉ"));
        }
    }

    public static void main(String[] args) throws Exception {
        accents();
        messages();
        sorting();
    }
}
