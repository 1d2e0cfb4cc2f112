package sudoku.application.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Texts from {@code NAME_en.properties} and {@code NAME_ja.properties} beside a class, read as UTF-8 on first use.
 * Unlike a ResourceBundle it never falls back to the machine's locale, and an apostrophe is just an apostrophe.
 */
public final class Bundle {
    private final Class<?> anchor;
    private final String name;
    private final Map<Language, Properties> loaded = new ConcurrentHashMap<>();

    private Bundle(Class<?> anchor, String name) {
        this.anchor = anchor;
        this.name = name;
    }

    /**
     * The texts of this name in the anchor's package, which a named module must open to this one. Threads may share a
     * bundle. Asking it for a key that it lacks is an {@link IllegalArgumentException}.
     */
    public static Bundle of(Class<?> anchor, String name) {
        return new Bundle(anchor, name);
    }

    /** The text with {@code {0}} to {@code {9}} filled in. An argument may itself be a {@link Message}. */
    public String text(Language language, String key, Object... arguments) {
        String template = template(language, key);
        StringBuilder text = new StringBuilder();
        int at = 0;
        while (at < template.length()) {
            if (template.charAt(at) == '{'
                    && template.startsWith("}", at + 2)
                    && Character.isDigit(template.charAt(at + 1))) {
                Object argument = arguments[template.charAt(at + 1) - '0'];
                text.append(argument instanceof Message message ? message.in(language) : argument);
                at += 3;
            } else {
                text.append(template.charAt(at++));
            }
        }
        return text.toString();
    }

    /** The same text, worded once its language is known. */
    public Message message(String key, Object... arguments) {
        return language -> text(language, key, arguments);
    }

    /** The text as it is written, with nothing filled in. */
    public String template(Language language, String key) {
        String template = texts(language).getProperty(key);
        if (template == null) {
            throw new IllegalArgumentException("No text " + key + " in " + name + '_' + language.code());
        }
        return template;
    }

    /** Whether there is a text for the key. */
    public boolean has(String key) {
        return texts(Language.EN).containsKey(key);
    }

    private Properties texts(Language language) {
        Properties texts = loaded.get(language);
        if (texts == null) {
            texts = load(name + '_' + language.code() + ".properties");
            loaded.put(language, texts);
        }
        return texts;
    }

    private Properties load(String file) {
        // Asking the class would first search every module of the JDK, which slows each start.
        String path = anchor.getPackageName().replace('.', '/') + '/' + file;
        try (InputStream in = anchor.getModule().getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException("Missing resource " + file);
            }
            Properties texts = new Properties();
            texts.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
