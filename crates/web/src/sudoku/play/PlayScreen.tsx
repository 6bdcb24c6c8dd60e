import { address, href } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { WorkStatus } from "../../ui/WorkStatus";
import { Game } from "./Game";
import { Session } from "./session";
import "./play.css";

export default function PlayScreen() {
  const { params, visit } = address.value;
  const work = useAnswer((options) => Session.open(params, options), [visit]);
  if (work.status === "done" && work.value) return <Game session={work.value} />;
  const hasStopped = work.status === "failed" || work.status === "cancelled";
  return (
    <div class="page narrow">
      {hasStopped && <h1>No game was started</h1>}
      <WorkStatus work={work} label="Preparing the puzzle" />
      {hasStopped && <a href={href("sudoku/games")}>Choose another game</a>}
    </div>
  );
}
