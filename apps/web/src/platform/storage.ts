/** JSON in the browser's storage, with a fallback to memory where storage is forbidden or full. */
function jsonStore(storage: () => Storage) {
  const PREFIX = 'wine-dark-sea:';
  const memory = new Map<string, string>();

  function attempt<T>(use: (storage: Storage) => T): T | null {
    try {
      return use(storage());
    } catch {
      return null;
    }
  }

  return {
    /** `T` is an unchecked cast. */
    read<T>(key: string): T | null {
      const text = memory.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key));
      try {
        return text === null ? null : JSON.parse(text);
      } catch {
        return null;
      }
    },
    write(key: string, value: unknown): void {
      const text = JSON.stringify(value);
      const stored = attempt((storage) => storage.setItem(PREFIX + key, text)) !== null;
      if (stored) memory.delete(key);
      else memory.set(key, text);
    },
    remove(key: string): void {
      memory.delete(key);
      attempt((storage) => storage.removeItem(PREFIX + key));
    },
    keys(start: string): string[] {
      const stored = (attempt((storage) => Object.keys(storage)) ?? []).filter((key) => key.startsWith(PREFIX));
      const keys = new Set([...memory.keys(), ...stored.map((key) => key.slice(PREFIX.length))]);
      return [...keys].filter((key) => key.startsWith(start));
    },
  };
}

export const localStore = jsonStore(() => localStorage);
export const sessionStore = jsonStore(() => sessionStorage);
