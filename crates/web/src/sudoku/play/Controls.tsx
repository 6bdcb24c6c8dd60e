import { Icon, type IconName } from "../../ui/Icon";
import { Keypad, Keys } from "../board/Keypad";
import { Swatch } from "../board/Swatch";
import type { Player } from "./Game";
import type { Session } from "./session";

export type Mode = "digits" | "notes" | "colours";

interface Props {
  session: Session;
  player: Player;
  isAdding: boolean;
  onAdding: (isAdding: boolean) => void;
}

export function Controls({ session, player, isAdding, onAdding }: Props) {
  const { shape, remaining, colours, canUndo, canRedo } = session.view.value;
  const { mode, toggleMode, write } = player;
  return (
    <>
      {mode === "colours" ? (
        <Keys label="Colours">
          {colours.map((colour, at) => (
            <button key={colour} type="button" aria-label={colour} onClick={() => write(at + 1)}>
              <svg class="colour-key" viewBox="0 0 100 100" aria-hidden="true">
                <Swatch colour={colour} />
              </svg>
            </button>
          ))}
          <button type="button" aria-label="No colour" onClick={() => write(0)}>
            <Icon name="erase" />
          </button>
        </Keys>
      ) : (
        <Keypad
          size={shape.size}
          remaining={remaining}
          forNotes={mode === "notes"}
          onDigit={write}
        />
      )}
      <div class="tools">
        <Tool
          icon="undo"
          label="Undo"
          isOff={!canUndo}
          onClick={() => session.send({ type: "undo" })}
        />
        <Tool
          icon="redo"
          label="Redo"
          isOff={!canRedo}
          onClick={() => session.send({ type: "redo" })}
        />
        <Tool icon="erase" label="Erase" onClick={() => write(0)} />
        <Tool
          icon="pencil"
          label="Notes"
          isOn={mode === "notes"}
          onClick={() => toggleMode("notes")}
        />
        <Tool
          icon="drop"
          label="Colour"
          isOn={mode === "colours"}
          onClick={() => toggleMode("colours")}
        />
        <Tool icon="several" label="Multi" isOn={isAdding} onClick={() => onAdding(!isAdding)} />
        <Tool icon="bulb" label="Hint" onClick={player.hint} />
      </div>
    </>
  );
}

interface ToolProps {
  icon: IconName;
  label: string;
  isOn?: boolean;
  /** Not `disabled`, which would take the keyboard's focus away. */
  isOff?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, isOn, isOff, onClick }: ToolProps) {
  return (
    <button type="button" aria-pressed={isOn} aria-disabled={isOff} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
