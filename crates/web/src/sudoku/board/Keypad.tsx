import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon";

interface Props {
  size: number;
  onDigit: (digit: number) => void;
  onErase?: () => void;
  /** How many more of each digit have to be written. */
  remaining?: number[];
  forNotes?: boolean;
}

export function Keypad({ size, onDigit, onErase, remaining, forNotes }: Props) {
  const digits = Array.from({ length: size }, (_, at) => at + 1);
  return (
    <Keys label={forNotes ? "Notes" : "Digits"}>
      {digits.map((digit) => {
        const left = remaining?.[digit - 1];
        return (
          <button
            key={digit}
            type="button"
            class={forNotes ? "for-notes" : undefined}
            data-done={left === 0}
            aria-label={left === undefined ? undefined : `${digit}, ${left} left`}
            onClick={() => onDigit(digit)}
          >
            <span>{digit}</span>
            {left !== undefined && <small>{left === 0 ? <Icon name="tick" /> : left}</small>}
          </button>
        );
      })}
      {onErase && (
        <button type="button" aria-label="Erase" onClick={onErase}>
          <Icon name="erase" />
        </button>
      )}
    </Keys>
  );
}

export function Keys({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="keypad" aria-label={label}>
      {children}
    </fieldset>
  );
}
