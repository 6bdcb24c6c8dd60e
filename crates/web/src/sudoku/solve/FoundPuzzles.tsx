import { useState } from "preact/hooks";
import type { Found, Puzzles } from "#wasm/files";
import { Notice } from "../../ui/Notice";
import { Prose } from "../../ui/Prose";

/** A choice among a file's puzzles, and what the reader says of the chosen one. */
export function FoundPuzzles({
  puzzles,
  onChoose,
}: {
  puzzles: Puzzles;
  onChoose: (found: Found) => void;
}) {
  const { found, count } = puzzles;
  const [index, setIndex] = useState(0);
  const chosen = found[index];
  function choose(index: number) {
    setIndex(index);
    if (found[index]) onChoose(found[index]);
  }
  return (
    <>
      {found.length > 1 && (
        <select
          aria-label="Puzzle"
          value={index}
          onChange={(event) => choose(event.currentTarget.selectedIndex)}
        >
          {found.map(({ title }, at) => (
            <option key={at} value={at}>
              {at + 1} of {count}: {title}
            </option>
          ))}
        </select>
      )}
      {count > found.length && <small>The first {found.length} are listed.</small>}
      {chosen && chosen.notes.length > 0 && (
        <Notice tone={chosen.save ? "info" : "bad"}>
          {chosen.notes.map((note) => (
            <Prose key={note} text={note} />
          ))}
        </Notice>
      )}
    </>
  );
}
