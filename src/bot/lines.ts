import { createInterface } from 'node:readline';

/** Any error ends the program, because a referee would otherwise wait for an answer that never comes. */
export function orExit<T>(action: () => T, explain: (message: string) => string): T {
  try {
    return action();
  } catch (error) {
    console.error(explain(error instanceof Error ? error.message : String(error)));
    process.exit(2);
  }
}

/** Answers standard input on standard output, line by line. */
export function answerLines(answerTo: (line: string) => string | undefined): void {
  createInterface({ input: process.stdin }).on('line', (line) => {
    const answer = orExit(
      () => answerTo(line),
      (message) => `Cannot follow "${line}": ${message}`,
    );
    if (answer !== undefined) process.stdout.write(`${answer}\n`);
  });
}
