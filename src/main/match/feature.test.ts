import { expect, test, vi } from 'vitest';
import { localDate } from '../../contract/local-date';
import { formatCode } from '../../core/challenges/code';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { seededLayout } from '../../core/testing';
import { shellFeature } from '../shell/feature';
import { createStores } from '../store/stores';
import { connect } from '../store/testing';
import { matchFeature } from './feature';
import { PlayClock } from './play-clock';

vi.mock('electron', () => ({ nativeTheme: {}, app: { getPath: () => '' } }));
vi.mock('./opponent-worker?nodeWorker', () => ({ default: vi.fn() }));
vi.mock('../shell/language', () => ({ setLanguage: vi.fn(), readTranslations: vi.fn() }));

test('every write waits its turn while an import has the database', async () => {
  const stores = createStores(connect(), vi.fn());
  const parts = { clock: new PlayClock(Date.now), advise: vi.fn(), report: vi.fn() };
  const api = { ...matchFeature(stores, parts).handlers, ...shellFeature(stores).handlers };
  const layout = seededLayout(CLASSIC, 1);
  const code = (seed: number) =>
    formatCode({ rules: CLASSIC, level: 'cadet', first: 0, layout: seededLayout(CLASSIC, seed) });
  const friends = {
    rules: CLASSIC,
    names: ['Ada', 'Bob'],
    first: 'player',
    layouts: [layout, layout],
  };
  const turn = { id: unwrap(await api.startTwoPlayer(friends)).covered.id, side: 0, revision: 0 };
  const { id } = unwrap(await api.startCode({ code: code(2), layout })).view;
  unwrap(await api.resign({ ...turn, id }));

  const storing = Promise.withResolvers<undefined>();
  void stores.guard.withExternalWriter(() => storing.promise);
  const writes = [
    api.savePencil({ ...turn, cells: [1] }),
    api.hint(turn),
    api.fire({ ...turn, cells: [0] }),
    api.resign({ ...turn, side: 1, revision: 2 }),
    api.startTwoPlayer(friends),
    api.startCode({ code: code(3), layout }),
    api.startDaily({ date: localDate(Date.now()), layout }),
    api.challengeCode({ id }),
    api.changeSettings({ volume: 1 }),
    api.forgetHabits(),
  ];
  storing.resolve(undefined);
  expect(await Promise.all(writes)).toMatchObject(writes.map(() => ({ ok: true })));
});
