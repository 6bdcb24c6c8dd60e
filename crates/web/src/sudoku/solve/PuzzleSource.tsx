import { useEffect } from "preact/hooks";
import type { Found, Puzzles } from "#wasm/files";
import { address, param, setParams } from "../../shell/address";
import { useWork } from "../../shell/work";
import { FileDrop } from "../../ui/FileDrop";
import { WorkStatus } from "../../ui/WorkStatus";
import { bytesOf } from "../bytes";
import { files, sudoku } from "../engines";
import { FoundPuzzles } from "./FoundPuzzles";

/** The ways in: text, a link or a file. `edited` changes when the board is edited by hand. */
export function PuzzleSource({ edited }: { edited: number }) {
  const text = param("text");
  const reading = useWork<Puzzles>();

  async function show({ save }: Found) {
    setParams({ puzzle: save ? await sudoku.call("shortest", [save]) : "", solution: "" });
  }

  function read(source: string | File) {
    reading.start(async (options) => {
      const bytes = await bytesOf(source);
      const puzzles = await files.call("readPuzzles", [bytes], options).catch((error) => {
        // The last puzzle must not pass for this one.
        if (!options.signal.aborted) setParams({ puzzle: "" });
        throw error;
      });
      if (puzzles.found[0]) await show(puzzles.found[0]);
      return puzzles;
    });
  }

  function type(text: string) {
    setParams({ text, puzzle: text ? param("puzzle") : "" });
    if (text.trim()) read(text);
    else reading.start();
  }

  useEffect(() => {
    if (text && !param("puzzle")) type(text);
    else reading.start();
  }, [address.value.visit, edited]);
  useEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const pasted = event.clipboardData?.getData("text");
      if (pasted && !(event.target instanceof HTMLTextAreaElement)) type(pasted);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  });

  return (
    <>
      <div class="source">
        <textarea
          rows={2}
          aria-label="A puzzle as text, or a link to one"
          placeholder="Paste a grid or a link"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <FileDrop
          label="File"
          onFiles={([file]) => {
            setParams({ text: "" });
            if (file) read(file);
          }}
        />
      </div>
      <WorkStatus work={reading} label="Reading" />
      {reading.value && (
        <FoundPuzzles key={reading.value} puzzles={reading.value} onChoose={show} />
      )}
    </>
  );
}
