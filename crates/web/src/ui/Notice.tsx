import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";
import "./ui.css";

const ICONS = { info: "info", good: "tick", warn: "warning", bad: "error" } as const;

export type Tone = keyof typeof ICONS;

/** A message set apart. A bad one is read out at once; put others in a `role="status"` if need be. */
export function Notice({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}
