import { Fragment } from "preact";

const SUBSCRIPT = "[₀-₉]+(?:\\.[₀-₉]+)?";
const SUPERSCRIPT = "[⁰¹²³⁴-⁹⁺⁻]+";
const CODE = "`[^`]+`";
const PIECES = new RegExp(`(${SUBSCRIPT})|(${SUPERSCRIPT})|(${CODE})`);
/** `split` gives plain text and then each of the three groups, in turn. */
const KINDS_OF_PIECE = 4;

/** A library's Unicode text, with real subscripts and superscripts, which every font can show. */
export function Typeset({ text }: { text: string }) {
  const pieces = text.split(PIECES).map((piece, at) => {
    if (!piece) return null;
    const kind = at % KINDS_OF_PIECE;
    if (kind === 1) return <sub key={at}>{piece.normalize("NFKC")}</sub>;
    if (kind === 2) return <sup key={at}>{piece.normalize("NFKC")}</sup>;
    if (kind === 3) return <code key={at}>{piece.slice(1, -1)}</code>;
    return piece;
  });
  return <>{pieces}</>;
}

/** An equation, which breaks across lines only between its terms. */
export function Equation({ text }: { text: string }) {
  const terms = text.split(/ (?=[+→⇌] )/);
  return (
    <p class="equation">
      {terms.map((term, at) => (
        <Fragment key={at}>
          {at > 0 && " "}
          <span>
            <Typeset text={term} />
          </span>
        </Fragment>
      ))}
    </p>
  );
}
