package jdk.internal;

import java.util.Locale;

/** What a locale writes before a number's fraction, and between its thousands. */
public final class Separators {
    public static final Separators POINT = new Separators('.', ',');
    private static final Separators COMMA = new Separators(',', '.');

    private static Locale lastLocale;
    private static Separators last = POINT;

    public final char decimal;
    public final char grouping;

    private Separators(char decimal, char grouping) {
        this.decimal = decimal;
        this.grouping = grouping;
    }

    /** A null locale asks for no localisation. */
    public static Separators of(Locale locale) {
        if (locale != lastLocale) {
            last = locale == null || locale == Locale.US ? POINT : lookUp(locale);
            lastLocale = locale;
        }
        return last;
    }

    private static Separators lookUp(Locale locale) {
        return switch (locale.toString()) {
            case "", "en", "en_US", "en_GB", "en_CA", "en_BR", "en_EN" -> POINT;
            case "ja", "ja_JP", "ko", "ko_KR", "zh", "zh_CN", "zh_TW" -> POINT;
            case "pt", "pt_BR", "de", "de_DE", "it", "it_IT", "es", "es_ES" -> COMMA;
            case "fr", "fr_FR" -> new Separators(',', '\u202f');
            case "fr_CA", "pt_PT" -> new Separators(',', '\u00a0');
            default -> ofUnlisted(locale);
        };
    }

    private static Separators ofUnlisted(Locale locale) {
        if (LocaleNames.fallsBackToRoot(locale)) {
            return POINT;
        }
        throw Host.unsupported("numbers in the locale " + locale);
    }
}
