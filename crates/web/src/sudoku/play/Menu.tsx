import type { Command } from "#wasm/sudoku";
import { address, href, type Params } from "../../shell/address";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { Session } from "./session";
import { SHORTCUTS } from "./shortcuts";

const COMMANDS: Record<string, Command> = {
  "Clear colours": { type: "clearColours" },
  "Start again": { type: "restart" },
};

export function Menu({ session, onClose }: { session: Session; onClose: () => void }) {
  const { puzzle, source, victory } = session.view.value;
  const link = (params: Params) => new URL(href("sudoku/play", params), location.href).href;
  function send(command: Command) {
    session.send(command);
    onClose();
  }
  return (
    <Dialog title="This game" onClose={onClose}>
      <div class="game-menu">
        {Object.entries(COMMANDS).map(([label, command]) => (
          <button
            key={label}
            type="button"
            disabled={victory !== null}
            onClick={() => send(command)}
          >
            {label}
          </button>
        ))}
        <CopyButton label="Link to puzzle" text={link({ puzzle })} />
        <CopyButton label="Link to game" text={link(address.value.params)} />
        <a class="button" href={href("sudoku/steps", { puzzle })}>
          Walk through it
        </a>
        <button type="button" onClick={() => session.download()}>
          <Icon name="download" />
          Download save
        </button>
      </div>
      <small>From {source}. The terminal game opens the downloaded save.</small>
      <details>
        <summary>Keyboard and mouse</summary>
        <dl class="shortcuts">
          {Object.entries(SHORTCUTS).map(([keys, effect]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
        <small>To select several cells, drag across them, or click with Shift or Ctrl.</small>
      </details>
    </Dialog>
  );
}
