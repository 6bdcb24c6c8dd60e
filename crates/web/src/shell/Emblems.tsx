/** A picture of each subject, for the front page. */

const DIGITS = ["5 3  7 19", " 9 2  6 4", "1 8 4 3  "];

export function SudokuEmblem() {
  return (
    <svg class="emblem" viewBox="0 0 360 120" aria-hidden="true">
      <rect class="chosen" x={160} y={40} width={40} height={40} />
      <path
        class="thin"
        d="M0 40H360M0 80H360M40 0V120M80 0V120M160 0V120M200 0V120M280 0V120M320 0V120"
      />
      <path d="M120 0V120M240 0V120" />
      {DIGITS.flatMap((row, y) =>
        [...row].map((digit, x) => (
          <text key={`${x} ${y}`} x={x * 40 + 20} y={y * 40 + 20}>
            {digit}
          </text>
        )),
      )}
    </svg>
  );
}

export function ChemistryEmblem() {
  const two = <tspan class="answer">2 </tspan>;
  const sub = (count: number, after: string) => (
    <>
      <tspan class="subscript" dy={6}>
        {count}
      </tspan>
      <tspan dy={-6}>{after}</tspan>
    </>
  );
  return (
    <svg class="emblem" viewBox="0 0 360 120" aria-hidden="true">
      <text x={180} y={60}>
        CH{sub(4, " + ")}
        {two}O{sub(2, " → CO")}
        {sub(2, " + ")}
        {two}H{sub(2, "O")}
      </text>
    </svg>
  );
}
