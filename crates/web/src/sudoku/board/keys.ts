import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that no text box or dialog wants. The handler tells whether it used the key. */
export function useKeys(handle: (event: KeyboardEvent) => boolean) {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isTaken =
        event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (!isTaken && !event.defaultPrevented && !event.altKey && handle(event))
        event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** The digit that a key types, with 0 for the keys that erase. */
export function digitOf({ key, ctrlKey, metaKey }: KeyboardEvent): number | undefined {
  if (ctrlKey || metaKey) return undefined;
  if (key === "Backspace" || key === "Delete" || key === ".") return 0;
  return /^\d$/.test(key) ? Number(key) : undefined;
}
