import { useEffect, useMemo } from "preact/hooks";
import type { Preview } from "#wasm/print";
import { setParams } from "../../shell/address";
import { Icon } from "../../ui/Icon";

/** A page of the sheet, and the means to turn to the others. */
export function Page({
  preview: { svg, page, pageCount },
  wanted,
}: {
  preview: Preview;
  wanted: number;
}) {
  const url = useMemo(() => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })), [svg]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  // The controls do not wait for the picture, so that quick presses all count.
  const at = Math.min(wanted, pageCount);
  const turnTo = (page: number) => setParams({ page: `${Math.min(Math.max(page, 1), pageCount)}` });
  return (
    <figure class="print-page">
      <img src={url} alt={`Page ${page} of ${pageCount}`} />
      {pageCount > 1 && (
        <figcaption>
          <button
            type="button"
            class="quiet"
            aria-label="Previous page"
            aria-disabled={at === 1}
            onClick={() => turnTo(at - 1)}
          >
            <Icon name="back" />
          </button>
          <label>
            <span>
              Page {at} of {pageCount}
            </span>
            <input
              type="range"
              min={1}
              max={pageCount}
              value={at}
              onInput={(event) => turnTo(event.currentTarget.valueAsNumber)}
            />
          </label>
          <button
            type="button"
            class="quiet"
            aria-label="Next page"
            aria-disabled={at === pageCount}
            onClick={() => turnTo(at + 1)}
          >
            <Icon name="next" />
          </button>
        </figcaption>
      )}
    </figure>
  );
}
