import { expect, test, vi } from 'vitest';
import { ok } from '../../../core/result';
import { workOutMissingPars } from './missing-pars';

const day = (date: string, shots: number | null, par: number | null = null, assisted = false) => ({
  date,
  score: shots && { shots, assisted },
  par,
});

const daily = async () =>
  ok({
    days: [
      day('over', 50),
      day('lost', null),
      day('stored', 30, 41),
      day('assisted', 20, null, true),
      day('under', 35),
    ],
  });

test('works out the pars that could earn an honour, the best score first', async () => {
  const [dailyPar, onbeaten] = [vi.fn(async () => ok(40)), vi.fn()];
  await workOutMissingPars({ daily, dailyPar }, new AbortController().signal, onbeaten);
  expect(dailyPar.mock.calls).toEqual([[{ date: 'under' }], [{ date: 'over' }]]);
  expect(onbeaten).toHaveBeenCalledOnce();
});

test('starts no other once the screen is left', async () => {
  const screen = new AbortController();
  const dailyPar = vi.fn(async () => ok(40));
  await workOutMissingPars({ daily, dailyPar }, screen.signal, () => screen.abort());
  expect(dailyPar).toHaveBeenCalledOnce();
});
