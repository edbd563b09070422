package java.text;

import java.io.Serializable;
import java.util.Locale;
import java.util.Objects;
import jdk.internal.Separators;

public class DecimalFormatSymbols implements Cloneable, Serializable {
    private final Locale locale;
    private char decimalSeparator;
    private char groupingSeparator;
    private char monetaryDecimalSeparator;
    private char monetaryGroupingSeparator;
    private char minusSign = '-';
    private char percent = '%';
    private char perMill = '\u2030';
    private String exponentSeparator;
    private String infinity = "\u221e";
    private String notANumber = "NaN";
    /** Null for the locale's own, which is looked up only if it is wanted. */
    private String currencySymbol;

    public DecimalFormatSymbols() {
        this(NumberFormat.defaultLocale());
    }

    public DecimalFormatSymbols(Locale locale) {
        this.locale = Objects.requireNonNull(locale);
        Separators separators = Separators.of(locale);
        decimalSeparator = separators.decimal;
        groupingSeparator = separators.grouping;
        monetaryDecimalSeparator = separators.decimal;
        monetaryGroupingSeparator = separators.grouping;
        exponentSeparator = locale.equals(Locale.CANADA) ? "e" : "E";
    }

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getDecimalSeparator() {
        return decimalSeparator;
    }

    public void setDecimalSeparator(char separator) {
        decimalSeparator = separator;
    }

    public char getGroupingSeparator() {
        return groupingSeparator;
    }

    public void setGroupingSeparator(char separator) {
        groupingSeparator = separator;
    }

    public char getMonetaryDecimalSeparator() {
        return monetaryDecimalSeparator;
    }

    public void setMonetaryDecimalSeparator(char separator) {
        monetaryDecimalSeparator = separator;
    }

    public char getMonetaryGroupingSeparator() {
        return monetaryGroupingSeparator;
    }

    public void setMonetaryGroupingSeparator(char separator) {
        monetaryGroupingSeparator = separator;
    }

    public char getMinusSign() {
        return minusSign;
    }

    public void setMinusSign(char sign) {
        minusSign = sign;
    }

    public char getPercent() {
        return percent;
    }

    public void setPercent(char sign) {
        percent = sign;
    }

    public char getPerMill() {
        return perMill;
    }

    public void setPerMill(char sign) {
        perMill = sign;
    }

    public String getExponentSeparator() {
        return exponentSeparator;
    }

    public void setExponentSeparator(String separator) {
        exponentSeparator = Objects.requireNonNull(separator);
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String text) {
        infinity = text;
    }

    public String getNaN() {
        return notANumber;
    }

    public void setNaN(String text) {
        notANumber = text;
    }

    public String getCurrencySymbol() {
        return currencySymbol == null ? NumberStyles.currency(locale)[1] : currencySymbol;
    }

    public void setCurrencySymbol(String symbol) {
        currencySymbol = symbol;
    }

    public String getInternationalCurrencySymbol() {
        return NumberStyles.currency(locale)[0];
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    private String summary() {
        return "" + decimalSeparator + groupingSeparator + monetaryDecimalSeparator
                + monetaryGroupingSeparator + minusSign + percent + perMill + exponentSeparator + infinity
                + notANumber + currencySymbol + locale;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecimalFormatSymbols that && summary().equals(that.summary());
    }

    @Override
    public int hashCode() {
        return summary().hashCode();
    }
}
