import { address, href } from "../../shell/address";
import "./check.css";

const MODES = [
  { path: "sudoku/check", label: "One grid" },
  { path: "sudoku/mark", label: "A whole class" },
];

/** The links between the two screens of the Check tab. */
export function Modes() {
  return (
    <nav class="check-modes" aria-label="What to check">
      {MODES.map(({ path, label }) => (
        <a
          key={path}
          href={href(path)}
          aria-current={path === address.value.path ? "page" : undefined}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
