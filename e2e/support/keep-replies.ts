import type { JSHandle } from '@playwright/test';

type Evaluator = Pick<JSHandle, 'evaluate' | 'evaluateHandle'>;

async function runAndWait(subject: unknown, call: { source: string; argument: unknown }) {
  const run = globalThis.eval(`(${call.source})`) as (...given: unknown[]) => unknown;
  return await run(subject, call.argument);
}

/**
 * Makes the main process, and each handle into it, run every function as an async one. The inspector
 * may run a function in the middle of other work, and holds a plain reply so weakly that it can be
 * collected before it is sent.
 */
export function keepReplies<Target extends Evaluator>(target: Target): Target {
  const evaluate = target.evaluate.bind(target);
  const evaluateHandle = target.evaluateHandle.bind(target);
  return Object.assign(target, {
    evaluate: (action: () => unknown, argument: unknown) =>
      evaluate(runAndWait, { source: String(action), argument }),
    evaluateHandle: async (action: () => unknown, argument: unknown) =>
      keepReplies(await evaluateHandle(runAndWait, { source: String(action), argument })),
  });
}
