import { useEffect, useState } from "preact/hooks";
import { go, href } from "../../shell/address";
import { download } from "../../shell/download";
import { watchOtherTabs } from "../../shell/storage";
import { useAnswer, useWork } from "../../shell/work";
import { FileDrop } from "../../ui/FileDrop";
import { Icon } from "../../ui/Icon";
import { WorkStatus } from "../../ui/WorkStatus";
import { sudoku } from "../engines";
import { clockFace } from "../play/clock";
import { loadClock, loadSave, newId, removeGame, savedIds, storeSave } from "./store";

export function SavedGames() {
  const [ids, setIds] = useState(savedIds);
  useEffect(() => watchOtherTabs(() => setIds(savedIds())), []);
  const importing = useWork<void>();

  async function importSave(file: File) {
    const save = await file.text();
    const { fault } = await sudoku.call("summary", [save]);
    if (fault) throw new Error(`\`${file.name}\` cannot be opened: ${fault}.`);
    const id = newId();
    storeSave(id, save);
    go("sudoku/play", { game: id });
  }

  function remove(id: string) {
    if (confirm("Delete this game? It cannot be brought back.")) removeGame(id);
    setIds(savedIds());
  }

  return (
    <section class="card">
      <h2>Saved games</h2>
      {ids.length === 0 ? (
        <p class="muted">A game is saved here from its first move.</p>
      ) : (
        <ul class="rows">
          {ids.map((id) => (
            <SavedGame key={id} id={id} onRemove={() => remove(id)} />
          ))}
        </ul>
      )}
      <FileDrop
        label="Open a save"
        hint="From this site or the terminal game"
        onFiles={([file]) => file && importing.start(() => importSave(file))}
      />
      <WorkStatus work={importing} label="Opening" />
    </section>
  );
}

function SavedGame({ id, onRemove }: { id: string; onRemove: () => void }) {
  const save = loadSave(id) ?? "";
  const { value: summary } = useAnswer(
    (options) => sudoku.call("summary", [save], options),
    [save],
  );
  if (!summary) return null;
  const { title, fault, blanks, played } = summary;
  return (
    <li class="saved-game">
      {fault ? (
        <p class="row-link">
          <span>
            <strong>Cannot be opened</strong>
            <small>{fault}</small>
          </span>
        </p>
      ) : (
        <a class="row-link" href={href("sudoku/play", { game: id })}>
          <span>
            <strong>{title}</strong>
            <small>
              {blanks} to go · {clockFace(Math.max(played, loadClock(id)))}
            </small>
          </span>
        </a>
      )}
      <button
        type="button"
        class="quiet"
        aria-label={`Download ${title}`}
        onClick={() => download(`sudoku-${id}.json`, save, "application/json")}
      >
        <Icon name="download" />
      </button>
      <button type="button" class="quiet" aria-label={`Delete ${title}`} onClick={onRemove}>
        <Icon name="bin" />
      </button>
    </li>
  );
}
