import type { Block, Step } from "#wasm/chemistry";
import { Chain } from "./Chain";
import { Equation, Typeset } from "./Typeset";

/** What an answer or a step shows. */
export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <>
      {blocks.map((block, at) => (
        <OneBlock key={at} block={block} />
      ))}
    </>
  );
}

function OneBlock({ block }: { block: Block }) {
  if ("chain" in block) return <Chain chain={block.chain} />;
  if ("table" in block) return <Table rows={block.table} />;
  if ("lines" in block) return <Lines lines={block.lines} />;
  return (
    <div class="equations">
      {block.equations.map((text, at) => (
        <Equation key={at} text={text} />
      ))}
    </div>
  );
}

export function Lines({ lines }: { lines: string[] }) {
  return (
    <div class="lines">
      {lines.map((line, at) => (
        <p key={at}>
          <Typeset text={line} />
        </p>
      ))}
    </div>
  );
}

function Table({ rows: [headings = [], ...rows] }: { rows: string[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard too
    <div class="figures" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((text, at) =>
              text ? (
                <th key={at}>
                  <Typeset text={text} />
                </th>
              ) : (
                <td key={at} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((text, at) => (
                <td key={at}>
                  <Typeset text={text} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Steps({ steps }: { steps: Step[] }) {
  return (
    <ol class="working">
      {steps.map(({ text, blocks }, at) => (
        <li key={at}>
          <p>
            <Typeset text={text} />
          </p>
          <Blocks blocks={blocks} />
        </li>
      ))}
    </ol>
  );
}
