import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { OnDemandWorker } from './on-demand-worker';
import { inThread } from './running-worker';

interface Api {
  double(value: number): number;
  refuse(): never;
  hang(): Promise<never>;
  exit(): never;
  crash(): Promise<never>;
}

const SOURCE = `
  const { parentPort } = require('node:worker_threads');
  const nodeEndpoint = require('comlink/dist/umd/node-adapter');
  const fail = (message) => { throw new Error(message); };
  require('comlink').expose({
    double: (value) => value * 2,
    refuse: () => fail('Refused'),
    hang: () => new Promise(() => {}),
    exit: () => process.exit(1),
    crash: () => new Promise(() => setImmediate(fail, 'Crashed')),
  }, nodeEndpoint(parentPort));
`;

function create(idleMs?: number, uninterruptible = false) {
  const spawn = vi.fn(() => new Worker(SOURCE, { eval: true }));
  const worker = new OnDemandWorker<Api>(() => inThread(spawn()), { idleMs, uninterruptible });
  onTestFinished(() => worker.stop());
  return {
    spawn,
    worker,
    double: (value: number) => worker.call((api) => api.double(value)),
  };
}

test('one worker starts at the first call and serves the rest', async () => {
  const { spawn, double } = create();
  expect(spawn).not.toHaveBeenCalled();
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(await double(3)).toBe(6);
  expect(spawn).toHaveBeenCalledOnce();
});

test('a call that throws rejects, and the worker lives on', async () => {
  const { spawn, worker, double } = create();
  await expect(worker.call((api) => api.refuse())).rejects.toThrow('Refused');
  expect(await double(1)).toBe(2);
  expect(spawn).toHaveBeenCalledOnce();
});

test.each([
  ['exit', 'The worker thread stopped.'],
  ['crash', 'Crashed'],
] as const)(
  'a worker’s second %s in a row rejects every call under way, and it restarts',
  async (death, message) => {
    const { spawn, worker, double } = create();
    const calls = [worker.call((api) => api.hang()), worker.call((api) => api[death]())];
    const rejected = { status: 'rejected', reason: expect.objectContaining({ message }) };
    expect(await Promise.allSettled(calls)).toEqual([rejected, rejected]);
    expect(await double(1)).toBe(2);
    expect(spawn).toHaveBeenCalledTimes(3);
  },
);

test('calls to a worker that dies are answered by one new worker', async () => {
  const { spawn, double } = create();
  spawn.mockImplementationOnce(() => new Worker('throw new Error("Broken")', { eval: true }));
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(spawn).toHaveBeenCalledTimes(2);
});

test('stopping rejects a call under way', async () => {
  const { worker } = create();
  await Promise.all([
    expect(worker.call((api) => api.hang())).rejects.toThrow('stopped'),
    worker.stop(),
  ]);
});

test('a worker that never answers is stopped, and replaced', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { spawn, worker, double } = create();
  const stuck = worker.call((api) => api.hang());
  vi.runAllTimers();
  await expect(stuck).rejects.toThrow('stopped');
  expect(await double(1)).toBe(2);
  expect(spawn).toHaveBeenCalledTimes(2);
  expect(vi.getTimerCount()).toBe(0);
});

test('an uninterruptible worker answers, however late it is and though it is told to stop', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { worker, double } = create(undefined, true);
  const late = double(1);
  vi.runAllTimers();
  expect(await Promise.all([late, worker.stop()])).toEqual([2, undefined]);
});

test('stopping when answered lets earlier calls finish, and gives later ones a new worker', async () => {
  const { spawn, worker, double } = create();
  const steps = [double(1), worker.stopWhenAnswered(), double(2), worker.stopWhenAnswered()];
  expect(await Promise.all(steps)).toEqual([2, undefined, 4, undefined]);
  expect(spawn.mock.results.map(({ value }) => (value as Worker).threadId)).toEqual([-1, -1]);
});

test('an idle worker ends, counting from its last answer, and the next call starts another', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { spawn, double } = create(1000);
  for (const value of [1, 2, 3]) {
    await double(value);
    vi.advanceTimersByTime(999);
  }
  expect(spawn).toHaveBeenCalledOnce();
  const ended = once(spawn.mock.results[0].value as Worker, 'exit');
  vi.advanceTimersByTime(1);
  await ended;
  expect(await double(4)).toBe(8);
  expect(spawn).toHaveBeenCalledTimes(2);
});
