export function sumOf<T>(items: readonly T[], value: (item: T, index: number) => number): number {
  let sum = 0;
  for (let index = 0; index < items.length; index++) sum += value(items[index]!, index);
  return sum;
}

export const totalOf = (numbers: readonly number[]): number => sumOf(numbers, (number) => number);

export function productOf<T>(items: readonly T[], value: (item: T) => number): number {
  let product = 1;
  for (const item of items) product *= value(item);
  return product;
}
