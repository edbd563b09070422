import java.util.Arrays;
import java.util.List;
import java.util.Locale;

class Main {
    static void show(Object... values) {
        System.out.println(Arrays.toString(values));
    }

    static void parts() {
        Locale brazil = new Locale("PT", "br");
        show(brazil, brazil.getLanguage(), brazil.getCountry(), brazil.getVariant(), brazil.toLanguageTag());
        show(brazil.equals(Locale.forLanguageTag("pt-BR")), brazil.hashCode(), brazil.clone(), Locale.ROOT);
        show(Locale.US, Locale.UK, Locale.ENGLISH, Locale.FRANCE, new Locale("", "BR"),
                new Locale("a", "b", "c"));
    }

    static void names() {
        Locale brazil = new Locale("pt", "BR");
        show(brazil.getDisplayName(Locale.US), brazil.getDisplayName(brazil),
                Locale.US.getDisplayCountry(brazil));
        show(Locale.GERMAN.getDisplayLanguage(), Locale.JAPAN.getDisplayCountry(),
                Locale.ITALY.getDisplayName());
    }

    static void defaults() {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        show(Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT), String.format("%.1f", 1.5));
        for (Locale locale : List.of(Locale.FRANCE, Locale.ITALY, Locale.UK, Locale.ROOT, Locale.JAPAN)) {
            show(String.format(locale, "%,.2f", 12345.678));
        }
    }

    public static void main(String[] args) {
        parts();
        names();
        defaults();
    }
}
