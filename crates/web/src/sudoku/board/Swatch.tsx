/** Each colour has a shape too, for those who cannot tell the colours apart. */
const SHAPES: Record<string, string> = {
  green: "M0 -9L9 8H-9z",
  purple: "M0 -10L10 0L0 10L-10 0z",
  yellow: "M-8 0a8 8 0 1016 0a8 8 0 10-16 0",
  blue: "M-7 -7h14v14h-14z",
};

/** A cell's colour, as a square with its corner at the origin. */
export function Swatch({ colour, transform }: { colour: string; transform?: string }) {
  return (
    <g class={`swatch ${colour}`} transform={transform}>
      <rect width={100} height={100} />
      <path d={SHAPES[colour]} transform="translate(87 13) scale(0.85)" />
    </g>
  );
}
