package sudoku.application.service;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import sudoku.application.port.in.Settings;
import sudoku.application.port.out.Storage;
import sudoku.application.text.UserException;

/** Settings that are read once and written through. One that cannot be saved still holds for this run. */
public final class SettingsService implements Settings {
    private final Storage storage;
    private @Nullable Map<String, String> values;

    public SettingsService(Storage storage) {
        this.storage = storage;
    }

    @Override
    public Optional<String> get(String key) {
        return Optional.ofNullable(values().get(key));
    }

    @Override
    public void put(String key, String value) {
        values().put(key, value);
        try {
            storage.putSetting(key, value);
        } catch (UserException e) {
            storage.report(e.reason());
        }
    }

    private synchronized Map<String, String> values() {
        if (values == null) {
            values = new ConcurrentHashMap<>(storage.settings());
        }
        return values;
    }
}
