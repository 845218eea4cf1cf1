import { expect, test, vi } from 'vitest';
import { applyAnswers, play } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { CLASSIC } from '../../../core/rules/rules';
import { cellsAt, remoteSeat, sealFriend } from '../../../core/testing';
import { settle, newGame } from '../../app/testing';
import { Battle } from './battle.svelte';
import { statusText } from './log/narration';
import { fakeAnimatorDeps, FakeMain } from './testing';

const at = (names: string) => cellsAt(CLASSIC, names);

async function open(rules = CLASSIC) {
  const players = [{ kind: 'human', name: 'Ada' }, remoteSeat('Ben')];
  const known = newGame(rules, { players, tossed: true });
  const main = new FakeMain(sealFriend(known));
  const deps = { ...fakeAnimatorDeps(0), bridge: main.bridge, reopen: vi.fn() };
  const game = { view: main.view(), pencil: [], marked: [] };
  const battle = new Battle(game, { ...deps, confirmsShots: () => false });
  await main.reply();
  const become = (next) => {
    main.game = next;
    main.push('gameChanged', main.view());
    return settle();
  };
  const miss = (name) =>
    become(unwrap(applyAnswers(main.game, [{ cell: at(name)[0], answer: 'miss' }])));
  return { ...deps, main, battle, known, become, miss };
}

test('a shot stays aimed until the friend answers, and pressing it again is no second shot', async () => {
  const { battle, main, miss } = await open();
  battle.moves.add({ cells: at('B2') });
  await main.reply();
  battle.moves.add({ cells: at('B2') });
  expect([battle.aimed, battle.notice.current, battle.busy]).toEqual([at('B2'), null, false]);
  expect(statusText(battle.view)).toBe('Waiting for the answer.');
  await miss('B2');
  expect([battle.aimed, battle.animator.shots.length]).toEqual([[], 1]);
});

test('no shot is held over the friend’s turn', async () => {
  const { battle, main, miss } = await open();
  battle.moves.add({ cells: at('B2') });
  await main.reply();
  expect(battle.moves.add({ cells: at('D4') })).toBe(false);
  await miss('B2');
  expect(battle.moves.add({ cells: at('F6') })).toBe(false);
  expect(battle.notice.current.text).toContain('not your turn');
  main.computerFires('J10');
  await main.reply();
  expect([main.game.unanswered, battle.notice.current]).toEqual([null, null]);
  expect(battle.moves.add({ cells: at('F6') })).toBe(true);
});

test.each([
  ['hit', at('D4')],
  ['miss', undefined],
])(
  'where a hit earns another shot, one entered before a %s is fired only if earned',
  async (answer, next) => {
    const { battle, main, become } = await open({ ...CLASSIC, turn: 'again' });
    battle.moves.add({ cells: at('B2') });
    await main.reply();
    battle.moves.add({ cells: at('D4') });
    await become(unwrap(applyAnswers(main.game, [{ cell: at('B2')[0], answer }])));
    await main.reply();
    expect([main.game.unanswered?.cells, battle.aimed]).toEqual([next, next ?? []]);
  },
);

test('a fleet that comes after the ending is shown', async () => {
  const { battle, known, become, reopen } = await open();
  const over = unwrap(play(known, { kind: 'resign', by: 1 }));
  await become(sealFriend(over));
  expect(battle.view.revealed).toBeNull();
  await become(over);
  expect(battle.view).toMatchObject({
    revealed: known.setup.layouts[1],
    remote: { verified: true },
  });
  expect(reopen).not.toHaveBeenCalled();
});

test('a stopped game takes no shot', async () => {
  const { battle, known, become } = await open();
  await become(sealFriend(known, { kind: 'illegal-move' }));
  expect(battle.moves.add({ cells: at('B2') })).toBe(false);
});
