/** Controls that each hold one setting. */

import { change, type Setting, setting } from "./settings";

interface Props {
  name: Setting;
  label: string;
}

export function TextField({
  name,
  label,
  hint,
  isNumber,
}: Props & { hint?: string; isNumber?: boolean }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        inputMode={isNumber ? "numeric" : "text"}
        placeholder={hint}
        autocomplete="off"
        value={setting(name)}
        onInput={(event) => change(name, event.currentTarget.value)}
      />
    </label>
  );
}

/** `options` are labels by their values. A value that is not among them is listed too. */
export function SelectField({ name, label, options }: Props & { options: Map<string, string> }) {
  const value = setting(name);
  const all = options.has(value) ? options : new Map(options).set(value, value || "Automatic");
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => change(name, event.currentTarget.value)}>
        {[...all].map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function CheckField({ name, label }: Props) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={setting(name) === "on"}
        onChange={(event) => change(name, event.currentTarget.checked ? "on" : "")}
      />
      {label}
    </label>
  );
}
