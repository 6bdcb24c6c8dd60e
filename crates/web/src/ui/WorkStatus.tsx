import { useEffect, useState } from "preact/hooks";
import type { Work } from "../shell/work";
import { Notice } from "./Notice";
import { Prose } from "./Prose";

/** Quicker work shows no progress, which would only flash. */
const SHOW_AFTER_MS = 300;

interface Props {
  work: Pick<Work<unknown>, "status" | "error" | "progress" | "cancel" | "retry">;
  /** What is being done: "Making the puzzles". */
  label: string;
}

/** The progress of slow work, with a button to cancel it, or why it failed. */
export function WorkStatus({ work, label }: Props) {
  if (work.status === "running") return <Running work={work} label={label} />;
  if (work.status === "failed") {
    return (
      <Notice tone="bad">
        <Prose text={work.error ?? ""} />
      </Notice>
    );
  }
  if (work.status !== "cancelled") return null;
  return (
    <div class="work-status" role="status">
      <span>Cancelled.</span>
      <button type="button" onClick={work.retry}>
        Try again
      </button>
    </div>
  );
}

function Running({ work, label }: Props) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isSlow) return <span hidden aria-busy="true" />;
  return (
    <div class="work-status" aria-busy="true">
      <label>
        {label}…
        <progress value={work.progress?.done} max={work.progress?.total} />
      </label>
      <button type="button" onClick={work.cancel}>
        Cancel
      </button>
    </div>
  );
}
