/** Gives numbers from 0 to under 1. */
export type Random = () => number;

/** The same numbers in every engine, by the minimal standard generator of Park and Miller. */
export function seededRandom(): Random {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return () => (state = (state * 48271) % modulus) / modulus;
}

export function shuffle(items: Int32Array, random: Random): void {
  for (let i = items.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [items[i], items[other]] = [items[other], items[i]];
  }
}
