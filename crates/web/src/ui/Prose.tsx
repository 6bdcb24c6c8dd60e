import "./ui.css";

/** A library's words, with their line breaks kept and `quoted` parts set as code. */
export function Prose({ text }: { text: string }) {
  const parts = text.trimEnd().split(/`([^`\n]+)`/);
  return (
    <p class="prose">{parts.map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</p>
  );
}
