import { signal } from "@preact/signals";
import { Segmented } from "../ui/Segmented";
import { load, store } from "./storage";

const THEMES = [
  { value: "system", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

const theme = signal(load("theme") ?? "system");
theme.subscribe((name) => {
  document.documentElement.dataset.theme = name;
});

function choose(name: string) {
  theme.value = name;
  store("theme", name);
}

export function Footer() {
  return (
    <footer class="site-footer">
      <p>Works offline. Nothing that you type or open leaves this device.</p>
      <Segmented label="Theme" hideLabel options={THEMES} value={theme.value} onChange={choose} />
    </footer>
  );
}
