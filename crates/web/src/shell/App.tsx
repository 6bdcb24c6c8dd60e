import { useEffect, useRef } from "preact/hooks";
import { WorkStatus } from "../ui/WorkStatus";
import { address, href } from "./address";
import { Footer } from "./Footer";
import { FrontPage } from "./FrontPage";
import { Header } from "./Header";
import { type Screen, subjects } from "./subjects";
import { useAnswer } from "./work";
import "./shell.css";

const SITE = "Sudoku and chemistry";

export function App() {
  const { path } = address.value;
  const subject = subjects.find(({ screens }) => screens.some((screen) => screen.path === path));
  const screen = subject?.screens.find((screen) => screen.path === path);
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  useEffect(() => {
    document.title = screen ? `${screen.title} · ${SITE}` : SITE;
    if (shownPath.current === path) return;
    // As after loading a page, the keyboard and a screen reader start from the top.
    shownPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path, screen]);

  return (
    <>
      <Header subject={subject} screen={screen} />
      <main ref={main} tabIndex={-1}>
        {screen ? <Loaded key={path} screen={screen} /> : path ? <NotFound /> : <FrontPage />}
      </main>
      <Footer />
    </>
  );
}

function Loaded({ screen }: { screen: Screen }) {
  const work = useAnswer(screen.load, [screen]);
  // A browser remembers that a script failed to load, until the page is loaded again.
  const retry = () => location.reload();
  return work.value ? (
    <work.value.default />
  ) : (
    <WorkStatus work={{ ...work, retry }} label="Loading" />
  );
}

function NotFound() {
  return (
    <div class="page narrow">
      <h1>There is no such page</h1>
      <p>
        The address may be cut short. <a href={href("")}>Go to the front page.</a>
      </p>
    </div>
  );
}
