import type { Word } from "#wasm/files";
import { Icon } from "../../ui/Icon";

const ICONS = { yes: "tick", no: "close", error: "warning" } as const;

/** The checker's word, with a sign that does not depend on its colour. */
export function Verdict({ word }: { word: Word }) {
  return (
    <strong class={`check-verdict ${word}`}>
      <Icon name={ICONS[word]} />
      {word}
    </strong>
  );
}
