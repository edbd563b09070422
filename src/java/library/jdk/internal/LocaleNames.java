package jdk.internal;

import java.util.Locale;

/** Language tags, and what languages and countries are called in English and Portuguese. */
public final class LocaleNames {
    // A code, its English name and its Portuguese name.
    private static final String[] LANGUAGES = {
        "en", "English", "inglês",
        "pt", "Portuguese", "português",
        "es", "Spanish", "espanhol",
        "fr", "French", "francês",
        "de", "German", "alemão",
        "it", "Italian", "italiano",
        "ja", "Japanese", "japonês",
        "ko", "Korean", "coreano",
        "zh", "Chinese", "chinês",
    };
    private static final String[] COUNTRIES = {
        "US", "United States", "Estados Unidos",
        "BR", "Brazil", "Brasil",
        "PT", "Portugal", "Portugal",
        "GB", "United Kingdom", "Reino Unido",
        "CA", "Canada", "Canadá",
        "ES", "Spain", "Espanha",
        "FR", "France", "França",
        "DE", "Germany", "Alemanha",
        "IT", "Italy", "Itália",
        "JP", "Japan", "Japão",
        "KR", "South Korea", "Coreia do Sul",
        "CN", "China", "China",
        "TW", "Taiwan", "Taiwan",
    };

    /** The two-letter languages that the JDK has formats for. It formats any other as the root locale. */
    private static final String LANGUAGES_WITH_DATA =
            "af ak am ar as az be bg bm bn bo br bs ca ce cs cy da de dz ee el en eo es et eu fa ff fi "
            + "fo fr fy ga gd gl gu gv ha he hi hr hu hy ia id ig ii in is it iw ja ji jv ka ki kk kl km "
            + "kn ko ks ku kw ky lb lg ln lo lt lu lv mg mi mk ml mn mr ms mt my nb nd ne nl nn no om or "
            + "os pa pl ps pt qu rm rn ro ru rw sa sd se sg si sk sl sn so sq sr su sv sw ta te tg th ti "
            + "tk to tr tt ug uk ur uz vi wo xh yi yo zh zu ";

    private LocaleNames() {}

    /** Whether the JDK has nothing for this language, as with the common slip {@code new Locale("US")}. */
    public static boolean fallsBackToRoot(Locale locale) {
        String language = locale.getLanguage();
        return language.length() == 2 ? !LANGUAGES_WITH_DATA.contains(language) : language.length() != 3;
    }

    public static String language(String code, Locale reader) {
        return lookUp(LANGUAGES, code, reader);
    }

    public static String country(String code, Locale reader) {
        return lookUp(COUNTRIES, code, reader);
    }

    public static String whole(Locale locale, Locale reader) {
        if (!locale.getVariant().isEmpty()) {
            throw Host.unsupported("the name of the locale " + locale);
        }
        String language = language(locale.getLanguage(), reader);
        String country = country(locale.getCountry(), reader);
        return language.isEmpty() || country.isEmpty() ? language + country : language + " (" + country + ")";
    }

    private static String lookUp(String[] table, String code, Locale reader) {
        boolean english = reader.getLanguage().equals("en");
        if (code.isEmpty()) {
            return "";
        }
        if (english || reader.getLanguage().equals("pt")) {
            for (int i = 0; i < table.length; i += 3) {
                if (table[i].equals(code)) {
                    return table[english ? i + 1 : i + 2];
                }
            }
        }
        throw Host.unsupported("the name of \"" + code + "\" in the locale " + reader);
    }

    public static Locale fromTag(String tag) {
        String[] parts = tag.split("-", -1);
        if (parts.length == 1 && !isLanguage(tag)) {
            return Locale.ROOT;
        }
        if (!isLanguage(parts[0]) || parts.length > 2 || parts.length == 2 && !isCountry(parts[1])) {
            throw Host.unsupported("the language tag " + tag);
        }
        return new Locale(parts[0].equalsIgnoreCase("und") ? "" : parts[0],
                parts.length == 2 ? parts[1] : "");
    }

    public static String toTag(Locale locale) {
        if (!locale.getVariant().isEmpty()) {
            throw Host.unsupported("the language tag of " + locale);
        }
        String language = isLanguage(locale.getLanguage()) ? locale.getLanguage() : "und";
        return isCountry(locale.getCountry()) ? language + "-" + locale.getCountry() : language;
    }

    private static boolean isLanguage(String part) {
        return part.length() >= 2 && part.length() <= 8 && allBetween(part.toLowerCase(), 'a', 'z');
    }

    private static boolean isCountry(String part) {
        return part.length() == 2 && allBetween(part.toLowerCase(), 'a', 'z')
                || part.length() == 3 && allBetween(part, '0', '9');
    }

    private static boolean allBetween(String text, char low, char high) {
        for (char c : text.toCharArray()) {
            if (c < low || c > high) {
                return false;
            }
        }
        return true;
    }
}
