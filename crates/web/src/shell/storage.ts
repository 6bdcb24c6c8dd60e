/** The browser's storage, which may be full or blocked. Nothing here throws. */

/** Other sites may share this origin. */
const PREFIX = "sudoku-and-chemistry/";

export function load(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a value, or with none removes it, and tells whether that worked. */
export function store(key: string, value: string | undefined): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** The keys that start with `folder`, without it. */
export function keysIn(folder: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + folder));
    return keys.map((key) => key.slice(PREFIX.length + folder.length));
  } catch {
    return [];
  }
}

/** Calls back with each key that another tab changes, until the result is called. */
export function watchOtherTabs(onChange: (key: string) => void): () => void {
  const listener = ({ key }: StorageEvent) => {
    if (key?.startsWith(PREFIX)) onChange(key.slice(PREFIX.length));
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
