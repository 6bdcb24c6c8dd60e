import type { Chain as ChainData, Operand } from "#wasm/chemistry";
import { Typeset } from "./Typeset";

/** A product of conversion factors, with the units that cancel struck out. */
export function Chain({ chain }: { chain: ChainData }) {
  return (
    <p class="chain">
      {chain.factors.map(({ above, below }, at) => (
        <span key={at}>
          {at > 0 && "× "}
          <span class={below ? "fraction" : undefined}>
            <Quantity operand={above} />
            {below && <span class="visually-hidden"> over </span>}
            {below && <Quantity operand={below} />}
          </span>
        </span>
      ))}
      <span>
        {"= "}
        <strong>
          <Quantity operand={chain.result} />
        </strong>
      </span>
    </p>
  );
}

function Quantity({ operand }: { operand: Operand }) {
  const [digits, power] = operand.number.split("e");
  return (
    <span>
      {digits}
      {power && " × 10"}
      {power && <sup>{power}</sup>}
      {operand.units.map(({ unit, of, cancels }, at) => {
        const Unit = cancels ? "s" : "span";
        return (
          <span key={at}>
            {" "}
            <Unit>
              <Typeset text={of ? `${unit} ${of}` : unit} />
            </Unit>
          </span>
        );
      })}
    </span>
  );
}
