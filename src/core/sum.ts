export const sum = <T>(items: readonly T[], worth: (item: T) => number): number =>
  items.reduce((total, item) => total + worth(item), 0);
