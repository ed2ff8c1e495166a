/** What could not be written, as where a browser forbids storage. It lasts as long as the tab. */
const unsaved = new Map<string, unknown>();

/** A value that this browser keeps between visits. */
export function kept<Value>(name: string, fallback: Value) {
  const key = `kaido.${name}`;
  return {
    get(): Value {
      if (unsaved.has(key)) return (unsaved.get(key) as Value) ?? fallback;
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value: Value | null) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}
