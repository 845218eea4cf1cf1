export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A median with its range, such as "412 ms (398–440)". */
export function spread(numbers, unit) {
  const [middle, low, high] = [median(numbers), Math.min(...numbers), Math.max(...numbers)];
  return `${middle.toFixed(0)} ${unit} (${low.toFixed(0)}–${high.toFixed(0)})`;
}

export const ratio = (ours, theirs) => `${(median(ours) / median(theirs)).toFixed(2)}×`;

/** A row of the report, from samples of the game and of the bare window. */
export const compare = (game, bare, unit) => ({
  game: spread(game, unit),
  bare: spread(bare, unit),
  result: ratio(game, bare),
});
