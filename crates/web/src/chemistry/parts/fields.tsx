import { useId } from "preact/hooks";
import type { Shown } from "#wasm/chemistry";
import { param, setParams } from "../../shell/address";

/** `Co` is not `CO`, so a phone's keyboard must change nothing. */
export const AS_TYPED = {
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: false,
} as const;

interface Props {
  /** The parameter of the address that holds the text. */
  name: string;
  label: string;
  placeholder: string;
}

export function Field({ name, label, placeholder }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...AS_TYPED}
        type="text"
        value={param(name)}
        placeholder={placeholder && `e.g. ${placeholder}`}
        onInput={(event) => setParams({ [name]: event.currentTarget.value })}
      />
    </label>
  );
}

/** A screen's main box. It grows with its text, and a likely slip is underlined where it stands. */
export function Box({ name, label, placeholder, shown }: Props & { shown?: Shown }) {
  const id = useId();
  const text = param(name);
  const [before, slip, after] = (shown?.input === text && shown.slip) || [text, undefined, ""];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="typing-box">
        <textarea
          {...AS_TYPED}
          id={id}
          rows={1}
          value={text}
          placeholder={placeholder && `e.g. ${placeholder}`}
          aria-invalid={Boolean(shown?.error)}
          onInput={(event) => setParams({ [name]: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        <div aria-hidden="true">
          {before}
          {slip !== undefined && <mark>{slip || "\u00a0"}</mark>}
          {after}{" "}
        </div>
      </div>
    </div>
  );
}
