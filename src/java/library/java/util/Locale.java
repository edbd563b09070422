package java.util;

import java.io.Serializable;
import jdk.internal.Host;
import jdk.internal.LocaleNames;

public final class Locale implements Cloneable, Serializable {
    public static final Locale ROOT = new Locale("", "", "", 0);
    public static final Locale ENGLISH = new Locale("en", "", "", 0);
    public static final Locale FRENCH = new Locale("fr", "", "", 0);
    public static final Locale GERMAN = new Locale("de", "", "", 0);
    public static final Locale ITALIAN = new Locale("it", "", "", 0);
    public static final Locale JAPANESE = new Locale("ja", "", "", 0);
    public static final Locale KOREAN = new Locale("ko", "", "", 0);
    public static final Locale CHINESE = new Locale("zh", "", "", 0);
    public static final Locale SIMPLIFIED_CHINESE = new Locale("zh", "CN", "", 0);
    public static final Locale TRADITIONAL_CHINESE = new Locale("zh", "TW", "", 0);
    public static final Locale FRANCE = new Locale("fr", "FR", "", 0);
    public static final Locale GERMANY = new Locale("de", "DE", "", 0);
    public static final Locale ITALY = new Locale("it", "IT", "", 0);
    public static final Locale JAPAN = new Locale("ja", "JP", "", 0);
    public static final Locale KOREA = new Locale("ko", "KR", "", 0);
    public static final Locale UK = new Locale("en", "GB", "", 0);
    public static final Locale US = new Locale("en", "US", "", 0);
    public static final Locale CANADA = new Locale("en", "CA", "", 0);
    public static final Locale CANADA_FRENCH = new Locale("fr", "CA", "", 0);
    public static final Locale CHINA = SIMPLIFIED_CHINESE;
    public static final Locale PRC = SIMPLIFIED_CHINESE;
    public static final Locale TAIWAN = TRADITIONAL_CHINESE;

    public enum Category {
        DISPLAY,
        FORMAT
    }

    private static Locale general = Host.locale().equals("pt-BR") ? new Locale("pt", "BR", "", 0) : US;
    private static Locale forDisplay = general;
    private static Locale forFormats = general;

    private final String language;
    private final String country;
    private final String variant;
    private int hash;

    /** Takes parts that are already in their proper case. */
    private Locale(String language, String country, String variant, int hash) {
        this.language = language;
        this.country = country;
        this.variant = variant;
        this.hash = hash;
    }

    public Locale(String language, String country, String variant) {
        this(Objects.requireNonNull(language).toLowerCase(), Objects.requireNonNull(country).toUpperCase(),
                Objects.requireNonNull(variant), 0);
    }

    public Locale(String language, String country) {
        this(language, country, "");
    }

    public Locale(String language) {
        this(language, "", "");
    }

    public static Locale getDefault() {
        return general;
    }

    public static Locale getDefault(Category category) {
        return Objects.requireNonNull(category) == Category.FORMAT ? forFormats : forDisplay;
    }

    /** The default for formats, without the cost of initialising {@code Category}. */
    static Locale formatDefault() {
        return forFormats;
    }

    public static synchronized void setDefault(Locale locale) {
        if (locale == null) {
            throw new NullPointerException("Can't set default locale to NULL");
        }
        general = locale;
        forDisplay = locale;
        forFormats = locale;
    }

    public static synchronized void setDefault(Category category, Locale locale) {
        if (category == null) {
            throw new NullPointerException("Category cannot be NULL");
        }
        if (locale == null) {
            throw new NullPointerException("Can't set default locale to NULL");
        }
        if (category == Category.FORMAT) {
            forFormats = locale;
        } else {
            forDisplay = locale;
        }
    }

    public static Locale forLanguageTag(String tag) {
        return LocaleNames.fromTag(tag);
    }

    public String toLanguageTag() {
        return LocaleNames.toTag(this);
    }

    public String getLanguage() {
        return language;
    }

    public String getCountry() {
        return country;
    }

    public String getVariant() {
        return variant;
    }

    public String getScript() {
        return "";
    }

    public final String getDisplayLanguage() {
        return getDisplayLanguage(forDisplay);
    }

    public String getDisplayLanguage(Locale reader) {
        return LocaleNames.language(language, reader);
    }

    public final String getDisplayCountry() {
        return getDisplayCountry(forDisplay);
    }

    public String getDisplayCountry(Locale reader) {
        return LocaleNames.country(country, reader);
    }

    public final String getDisplayName() {
        return getDisplayName(forDisplay);
    }

    public String getDisplayName(Locale reader) {
        return LocaleNames.whole(this, reader);
    }

    @Override
    public final String toString() {
        if (!variant.isEmpty() && !(language.isEmpty() && country.isEmpty())) {
            return language + "_" + country + "_" + variant;
        }
        return country.isEmpty() ? language : language + "_" + country;
    }

    @Override
    public Object clone() {
        return new Locale(language, country, variant, hash);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            // The script, always empty here, takes the place between language and country.
            hash = (language.hashCode() * 31 * 31 + country.hashCode()) * 31 + variant.hashCode();
        }
        return hash;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Locale that && language.equals(that.language) && country.equals(that.country)
                && variant.equals(that.variant);
    }
}
