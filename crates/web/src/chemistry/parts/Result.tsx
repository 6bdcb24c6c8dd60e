import type { Shown } from "#wasm/chemistry";
import { CopyButton } from "../../ui/CopyButton";
import { Notice } from "../../ui/Notice";
import { Blocks, Lines, Steps } from "./Blocks";

interface Props {
  shown: Shown;
  /** Puts a mended line in the field that it came from. */
  onMend?: (line: string) => void;
}

/** An answer or its error, with a mend to tap, the notes, and any working. */
export function Result({ shown, onMend }: Props) {
  const { error, mended, blocks, notes, steps } = shown;
  return (
    <>
      <div class="answer" role="status">
        {error ? (
          <Notice tone="warn">
            <Lines lines={[error]} />
          </Notice>
        ) : (
          <Blocks blocks={blocks} />
        )}
      </div>
      {mended && onMend && (
        <button type="button" class="primary mend" onClick={() => onMend(mended)}>
          Use the correction
        </button>
      )}
      <Notes notes={notes} />
      {steps.length > 0 && <Steps steps={steps} />}
      {!error && <Copy shown={shown} />}
    </>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  if (notes.length === 0) return null;
  return (
    <Notice>
      <Lines lines={notes} />
    </Notice>
  );
}

export function Copy({ shown }: { shown: Shown }) {
  return (
    <div class="cluster copy">
      <CopyButton label="Copy text" text={shown.text} />
      <CopyButton label="Copy LaTeX" text={shown.latex} />
    </div>
  );
}
