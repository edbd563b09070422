package java.text;

/** One half of a {@code DecimalFormat} pattern: a prefix, the shape of the number, and a suffix. */
final class DecimalPattern {
    static final String GENERAL = "#,##0.###";
    static final String NUMBER_SIGNS = "#0,.";

    /** The affixes keep their quotes, and signs that stand for the locale's symbols. */
    final String prefix;
    final String suffix;
    int multiplier = 1;
    boolean hasCurrency;
    /** Where this half ends in the whole pattern. */
    int end;

    /** Counts of {@code #} before any zero, of zeros, and of {@code #} after them. */
    int leadingHashes;
    int zeros;
    int trailingHashes;
    /** How many digits come before the decimal point, or -1 without one. */
    int point = -1;
    /** How many digits follow the last comma, or -1 without one. */
    int groupSize = -1;
    int exponentDigits;

    private final String pattern;
    /** Of the negative half, only the affixes count. */
    private final boolean isNegative;

    DecimalPattern(String pattern, int start) {
        this.pattern = pattern;
        end = start;
        isNegative = start > 0;
        prefix = affix(true);
        suffix = affix(false);
        if (!isNegative) {
            check();
        }
    }

    int digitCount() {
        return leadingHashes + zeros + trailingHashes;
    }

    private RuntimeException error(String start) {
        return new IllegalArgumentException(start + " \"" + pattern + "\"");
    }

    /** Signs of a number that stray into a suffix still count as part of the number. */
    private String affix(boolean isPrefix) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        while (end < pattern.length()) {
            char c = pattern.charAt(end);
            if (!quoted && NUMBER_SIGNS.indexOf(c) >= 0) {
                if (isPrefix) {
                    break;
                }
                if (isNegative) {
                    skipNumber();
                } else {
                    readNumber();
                }
                continue;
            }
            if (!quoted && c == ';') {
                if (isPrefix || isNegative) {
                    throw error("Unquoted special character ';' in pattern");
                }
                break;
            }
            quoted ^= c == '\'';
            if (!quoted) {
                noteSymbol(c);
            }
            text.append(c);
            end++;
        }
        if (quoted) {
            throw error("Malformed pattern");
        }
        return text.toString();
    }

    private void noteSymbol(char c) {
        hasCurrency |= c == '¤';
        if (c == '%' || c == '\u2030') {
            if (multiplier != 1) {
                throw error("Too many percent/per mille characters in pattern");
            }
            multiplier = c == '%' ? 100 : 1000;
        }
    }

    private void skipNumber() {
        while (end < pattern.length() && (NUMBER_SIGNS + "E").indexOf(pattern.charAt(end)) >= 0) {
            end++;
        }
    }

    private void readNumber() {
        for (; end < pattern.length(); end++) {
            char c = pattern.charAt(end);
            if (c == '#' || c == '0') {
                countDigit(c);
            } else if (c == ',') {
                groupSize = 0;
            } else if (c == '.') {
                if (point >= 0) {
                    throw error("Multiple decimal separators in pattern");
                }
                point = digitCount();
            } else {
                if (c == 'E') {
                    readExponent();
                }
                return;
            }
        }
    }

    private void countDigit(char sign) {
        if (sign == '0') {
            if (trailingHashes > 0) {
                throw error("Unexpected '0' in pattern");
            }
            zeros++;
        } else if (zeros > 0) {
            trailingHashes++;
        } else {
            leadingHashes++;
        }
        if (groupSize >= 0 && point < 0) {
            groupSize++;
        }
    }

    private void readExponent() {
        if (exponentDigits > 0) {
            throw error("Multiple exponential symbols in pattern");
        }
        for (end++; pattern.startsWith("0", end); end++) {
            exponentDigits++;
        }
        if (leadingHashes + zeros == 0 || exponentDigits == 0) {
            throw error("Malformed exponential pattern");
        }
    }

    private void check() {
        if (zeros == 0 && leadingHashes > 0 && point >= 0) {
            // With no zero, the digit next to the point is taken for one: "#.##" is "0.##".
            int hashes = leadingHashes;
            leadingHashes = Math.max(point, 1) - 1;
            zeros = 1;
            trailingHashes = hashes - leadingHashes - 1;
        }
        boolean misplaced = point < 0 ? trailingHashes > 0
                : point < leadingHashes || point > leadingHashes + zeros;
        if (misplaced || groupSize == 0) {
            throw error("Malformed pattern");
        }
    }

    /** An affix as it is shown. */
    static String expand(String affix, DecimalFormatSymbols symbols) {
        StringBuilder text = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < affix.length(); i++) {
            char c = affix.charAt(i);
            if (affix.startsWith("''", i) || !quoted && affix.startsWith("¤¤", i)) {
                text.append(c == '¤' ? symbols.getInternationalCurrencySymbol() : "'");
                i++;
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (c == '¤' && !quoted) {
                text.append(symbols.getCurrencySymbol());
            } else {
                text.append(quoted ? c : c == '-' ? symbols.getMinusSign() : c == '%' ? symbols.getPercent()
                        : c == '\u2030' ? symbols.getPerMill() : c);
            }
        }
        return text.toString();
    }

    /** The affix that shows a text as it is. */
    static String quote(String text) {
        String doubled = text.replace("'", "''");
        for (char c : text.toCharArray()) {
            if ((NUMBER_SIGNS + ";-%\u2030¤").indexOf(c) >= 0) {
                return "'" + doubled + "'";
            }
        }
        return doubled;
    }
}
