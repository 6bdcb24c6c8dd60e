import { href } from "../../shell/address";
import { useAnswer } from "../../shell/work";
import { Icon } from "../../ui/Icon";
import { WorkStatus } from "../../ui/WorkStatus";
import { sudoku } from "../engines";
import "./learn.css";

export default function LearnScreen() {
  const work = useAnswer((options) => sudoku.call("syllabus", [], options), []);
  return (
    <div class="page learn">
      <header>
        <h1>Learn the techniques</h1>
        <p class="lead">See each one on a real puzzle, then find it yourself.</p>
      </header>
      <WorkStatus work={work} label="Loading" />
      {work.value?.map(({ name, topics }) => (
        <section key={name} class="stack">
          <h2>{name}</h2>
          <ul>
            {topics.map(({ id, name, idea }) => (
              <li key={id}>
                <a class="row-link card" href={href("sudoku/lesson", { technique: id })}>
                  <span>
                    <strong>{name}</strong>
                    <small>{idea}.</small>
                  </span>
                  <Icon name="next" />
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
