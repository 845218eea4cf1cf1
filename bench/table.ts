export const printRow = (...cells: (string | number)[]): void =>
  console.log(`| ${cells.join(' | ')} |`);

/** The head of a Markdown table. */
export function printHead(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}
