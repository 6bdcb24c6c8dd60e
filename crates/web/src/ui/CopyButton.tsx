import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

const CONFIRM_MS = 2000;

export function CopyButton({ label, text }: { label: string; text: string }) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      prompt("The browser did not allow copying. Copy it from here:", text);
    }
  }

  return (
    <button type="button" onClick={copy} aria-live="polite">
      <Icon name={isCopied ? "tick" : "copy"} />
      {isCopied ? "Copied" : label}
    </button>
  );
}
