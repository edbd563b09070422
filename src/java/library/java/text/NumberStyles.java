package java.text;

import java.util.Locale;
import jdk.internal.Host;

/** How the locales that {@code Separators} knows write money and percentages. */
final class NumberStyles {
    private NumberStyles() {}

    static String currencyPattern(Locale locale) {
        String amount = currency(locale)[0].equals("JPY") ? "#,##0" : "#,##0.00";
        return switch (locale.getLanguage()) {
            case "en", "ja", "ko", "zh" -> "¤" + amount;
            case "de", "es", "fr", "it" -> amount + "\u00a0¤";
            default -> locale.getCountry().equals("PT") ? amount + "\u00a0¤" : "¤\u00a0" + amount;
        };
    }

    static String percentPattern(Locale locale) {
        return switch (locale.getLanguage()) {
            case "de", "es", "fr" -> "#,##0\u00a0%";
            default -> "#,##0%";
        };
    }

    /** The international code and the local symbol. */
    static String[] currency(Locale locale) {
        if (locale.getCountry().isEmpty()) {
            return new String[] {"XXX", "¤"};
        }
        return switch (locale.toString()) {
            case "pt_BR", "en_BR" -> new String[] {"BRL", "R$"};
            case "en_US" -> new String[] {"USD", "$"};
            case "en_CA" -> new String[] {"CAD", "$"};
            case "en_GB" -> new String[] {"GBP", "£"};
            case "de_DE", "es_ES", "fr_FR", "it_IT", "pt_PT" -> new String[] {"EUR", "€"};
            case "ja_JP" -> new String[] {"JPY", "\uffe5"};
            case "zh_CN" -> new String[] {"CNY", "¥"};
            default -> throw Host.unsupported("Currency (" + locale + ")");
        };
    }
}
