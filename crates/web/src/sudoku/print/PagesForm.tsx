import { CheckField, SelectField, TextField } from "./fields";
import { purpose } from "./settings";

const PAPERS = new Map([
  ["a4", "A4"],
  ["letter", "US Letter"],
  ["a5", "A5"],
  ["6x9", "6 × 9 in"],
  ["8x10", "8 × 10 in"],
]);

const counts = (...counts: number[]) =>
  new Map([["", "Automatic"], ...counts.map((count) => [`${count}`, `${count}`] as const)]);

export function PagesForm() {
  if (purpose() === "board") {
    return (
      <section class="card">
        <h2>Board</h2>
        <div class="print-pair">
          <TextField name="paper" label="Size" hint="80x80mm" />
          <TextField name="margin" label="Margin" hint="None" />
        </div>
      </section>
    );
  }
  return (
    <section class="card">
      <h2>Pages</h2>
      <TextField name="title" label="Title" />
      <div class="print-pair">
        <SelectField name="paper" label="Paper" options={PAPERS} />
        <SelectField name="perPage" label="Puzzles a page" options={counts(1, 2, 4, 6, 9, 12)} />
      </div>
      <div>
        <CheckField name="key" label="Answers at the end" />
        <CheckField name="nameLine" label="Rules, name and date" />
        <CheckField name="sort" label="Easiest first, with headings" />
        <details>
          <summary>Margins and more</summary>
          <div class="print-pair">
            <TextField name="margin" label="Margin" hint="Automatic" />
            <TextField name="gutter" label="Extra at the spine" hint="None" />
            <TextField name="paper" label="Any paper size" hint="148x210mm" />
            <SelectField
              name="keyPerPage"
              label="Answers a page"
              options={counts(1, 2, 4, 6, 9, 12)}
            />
            <TextField name="start" label="First number" hint="1" isNumber />
          </div>
        </details>
      </div>
    </section>
  );
}
