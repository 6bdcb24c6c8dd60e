import { href } from "./address";
import { type Screen, type Subject, subjects } from "./subjects";

export function Header({ subject, screen }: { subject?: Subject; screen?: Screen }) {
  const tabs = subject?.screens.filter(({ tab }) => tab) ?? [];
  const currentTab = screen?.under ?? screen?.path;
  return (
    <header class="site-header">
      <a class="home" href={href("")}>
        <img src="icon.svg" width={28} height={28} alt="Front page" />
      </a>
      {subject && (
        <nav class="site-tabs" aria-label={subject.name}>
          {tabs.map(({ path, tab }) => (
            <a key={path} href={href(path)} aria-current={path === currentTab ? "page" : undefined}>
              {tab}
            </a>
          ))}
        </nav>
      )}
      <nav class="site-subjects" aria-label="Subjects">
        {subjects.map((other) => (
          <a
            key={other.name}
            href={href(other.screens[0]?.path ?? "")}
            aria-current={other === subject}
          >
            {other.name}
          </a>
        ))}
      </nav>
    </header>
  );
}
