/** Short enough to read out to a friend. */
const SEEDS = 1_000_000_000;

export function freshSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
