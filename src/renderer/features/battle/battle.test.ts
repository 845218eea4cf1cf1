import { describe, expect, test, vi } from 'vitest';
import { huntViewOf, play, type Game } from '../../../core/game/game';
import { refuse, unwrap } from '../../../core/result';
import { cellName } from '../../../core/rules/coordinates';
import { CLASSIC, SALVO } from '../../../core/rules/rules';
import { cellsAt, customRules, layoutAt } from '../../../core/testing';
import { settle, after, newGame } from '../../app/testing';
import { Battle } from './battle.svelte';
import { fakeAnimatorDeps, FakeMain } from './testing';

const at = (names: string) => cellsAt(CLASSIC, names);
const [J10] = at('J10');
const named = (shots: readonly { cell: number }[]): string =>
  shots.map(({ cell }) => cellName(CLASSIC, cell)).join(' ');

function open(game: Game = newGame(), phaseMs = 0, confirms = false) {
  const main = new FakeMain(game);
  const deps = {
    ...fakeAnimatorDeps(phaseMs),
    bridge: main.bridge,
    reopen: vi.fn(),
    confirmsShots: () => confirms,
  };
  return {
    main,
    ...deps,
    battle: new Battle({ view: main.view(), pencil: [], marked: [] }, deps),
  };
}

describe('against the computer', () => {
  test('a shot is aimed until its reply, and the enemy’s comes unasked', async () => {
    const { battle, main } = open();
    expect(battle.aiming.enter('b2')).toBe(true);
    expect(battle.aimed).toEqual(at('B2'));
    await main.reply();
    main.computerFires('D4');
    await settle();
    expect(named(battle.animator.shots)).toBe('B2 D4');
    expect(battle.aimed).toEqual([]);
    expect(main.requests).toEqual(['fire']);
  });

  test('a game that has moved on unseen is opened again', async () => {
    const { battle, main, reopen } = open();
    main.game = after(main.game, 'B2', 'D4');
    battle.aiming.enter('J10');
    await main.reply();
    expect(named(main.game.shots)).toBe('B2 D4');
    expect(reopen).toHaveBeenCalledOnce();
  });

  test('a repeated press is one shot, and a cell already fired at is refused here', async () => {
    const { battle, main } = open();
    expect([battle.aiming.enter('B2'), battle.aiming.enter('B2')]).toEqual([true, true]);
    await main.reply();
    expect(battle.notice.current).toBeNull();
    expect(battle.aiming.enter('B2')).toBe(false);
    expect(battle.notice.current.text).toBe('You already fired at B2: it was a miss.');
    expect(main.requests).toEqual(['fire']);
  });

  test('a reply that a push has overtaken takes nothing back', async () => {
    const { battle, main } = open();
    battle.aiming.enter('B2');
    main.computerFires('D4');
    await main.reply();
    expect(named(battle.view.shots)).toBe('B2 D4');
    expect(battle.animator.turn).toBe(0);
    battle.aiming.enter('B3');
    await main.reply();
    expect(named(battle.animator.shots)).toBe('B2 D4 B3');
  });

  test('another game’s pushes are passed over', () => {
    const { battle, main } = open();
    const other = new FakeMain(after(newGame(CLASSIC, { id: 'other' }), 'B2', 'D4'));
    main.push('gameChanged', other.view());
    main.push('gameStalled', { id: 'other', cause: refuse('opponent-failed') });
    expect([battle.view.shots, battle.game.stalled]).toEqual([[], false]);
  });

  test('one shot may wait while it thinks, and is fired after its move', async () => {
    const { battle, main } = open();
    battle.aiming.enter('B2');
    await main.reply();
    expect([battle.aiming.enter('B3'), battle.aiming.enter('B4')]).toEqual([true, false]);
    expect(battle.notice.current.text).toMatch(/already waiting/);
    expect(main.requests).toEqual(['fire']);
    main.computerFires('D4');
    await main.reply();
    expect(named(main.game.shots)).toBe('B2 D4 B3');
  });

  test('resigning drops the shot that waits', async () => {
    const { battle, main } = open();
    battle.aiming.enter('B2');
    battle.aiming.enter('B3');
    void battle.resign();
    await main.reply();
    expect(main.requests).toEqual(['fire', 'resign']);
    expect(battle.animator.outcome).toEqual({ winner: 1, resigned: true });
  });

  test('a stall is shown until Try again asks for the move', async () => {
    const { battle, main } = open();
    battle.aiming.enter('B2');
    main.push('gameStalled', { id: battle.view.id, cause: refuse('opponent-failed') });
    await main.reply();
    expect(battle.game.stalled).toBe(true);
    expect(battle.notice.current.text).toMatch(/failed to make its move/);

    void battle.continueGame();
    await main.reply();
    main.computerFires('D4');
    expect(main.requests).toEqual(['fire', 'continueGame']);
    expect([battle.game.stalled, battle.notice.current]).toEqual([false, null]);
    expect(named(battle.view.shots)).toBe('B2 D4');
  });

  test('opened in the computer’s turn, it asks for the move', async () => {
    const { main } = open(after(newGame(), 'B2'));
    await main.reply();
    expect(main.requests).toEqual(['continueGame']);
  });

  test('a pencil mark made before a shot’s reply is kept', async () => {
    const { battle, main } = open();
    battle.aiming.enter('B2');
    battle.aiming.togglePencil(J10);
    await main.reply();
    expect(main.pencil).toEqual([[J10], []]);
  });

  test('so is one made while a second shot waits behind the first', async () => {
    const { battle, main } = open(newGame({ ...CLASSIC, turn: 'again' }));
    battle.aiming.enter('A1');
    battle.aiming.enter('A2');
    battle.aiming.togglePencil(J10);
    await main.reply();
    expect(named(main.game.shots)).toBe('A1 A2');
    expect(main.pencil).toEqual([[J10], []]);
  });

  test('a hint shows until the next shot, and not at all if that came first', async () => {
    const { battle, main } = open();
    void battle.hint.press();
    await main.reply();
    expect(battle.hint.advice.cells).toEqual([44]);
    expect(battle.view.assisted).toBe(true);
    battle.aiming.enter('B2');
    expect(battle.hint.showing).toBe(false);
    await main.reply();
    main.computerFires('D4');

    void battle.hint.press();
    await settle();
    battle.aiming.enter('B3');
    await main.reply();
    expect(battle.hint.showing).toBe(false);
  });

  test('a hint gives its cell, then the odds, then nothing, however fast it is pressed', async () => {
    const { battle, main } = open();
    const { hint } = battle;
    void hint.press();
    await main.reply();
    expect([hint.advice.cells, hint.map]).toEqual([[44], null]);
    await hint.press();
    expect([hint.advice, hint.map.open.length]).toEqual([null, 100]);
    await hint.press();
    expect(hint.showing).toBe(false);

    void hint.press();
    void hint.press();
    await main.reply();
    await main.reply();
    expect([hint.advice, hint.map.open.length]).toEqual([null, 100]);
  });

  test('closed with a shell in the air, it stops listening, sounding and firing', async () => {
    const { battle, main, clock, sounds } = open(newGame(), 100);
    battle.aiming.enter('A1');
    await main.reply();
    battle.aiming.enter('A2');
    battle.close();
    main.computerFires('D4');
    await main.reply();
    expect([clock.pending, main.listeners.size]).toEqual([0, 0]);
    expect(sounds).toEqual(['shot right']);
    expect(battle.animator.shots).toEqual([]);
    expect(main.requests).toEqual(['fire']);
  });
});

describe('aiming', () => {
  const [B2, B3] = at('B2 B3');

  test('with Confirm shots, the second press on a cell fires, and a typed shot needs none', async () => {
    const { battle, main, announcements } = open(newGame(), 0, true);
    battle.aiming.select(B2);
    battle.aiming.select(B3);
    expect([battle.aimed, main.requests]).toEqual([[B3], []]);
    expect(announcements.at(-1)).toBe('Aimed at B3. Press it again to fire.');
    battle.aiming.select(B3, true);
    await main.reply();
    main.computerFires('D4');
    battle.aiming.select(B2);
    battle.aiming.enter('J10');
    await main.reply();
    expect([named(main.game.shots), battle.aiming.unconfirmed]).toEqual(['B3 D4 J10', null]);
  });

  test('without it, only a pencilled cell asks, and Fire confirms it', async () => {
    const { battle, main } = open();
    battle.aiming.togglePencil(B2);
    battle.aiming.select(B2);
    battle.aiming.select(B3, true);
    await main.reply();
    expect(main.game.shots).toEqual([]);
    battle.aiming.enter('');
    await main.reply();
    expect(named(main.game.shots)).toBe('B2');
  });

  test('a press that skipped an animation is never refused, but may still fire', async () => {
    const { battle, main } = open(after(newGame(), 'B2', 'D4'));
    battle.aiming.skipping = true;
    battle.aiming.select(B2);
    battle.aiming.enter('');
    expect(battle.notice.current).toBeNull();
    battle.aiming.select(B3);
    await main.reply();
    expect(named(main.game.shots)).toBe('B2 D4 B3');
    battle.aiming.skipping = false;
    battle.aiming.select(B2);
    expect(battle.notice.current.text).toMatch(/already fired/);
  });
});

describe('a salvo', () => {
  test('takes typed cells as marks until it is whole, and drops a complaint that is met', async () => {
    const { battle, main } = open(newGame(SALVO));
    for (const text of ['B1 B2', 'B3', 'B2']) expect(battle.aiming.enter(text)).toBe(true);
    expect(battle.aiming.marked).toEqual(at('B1 B3'));
    for (const cell of at('D1 D2 D3 D4')) battle.aiming.select(cell);
    expect(battle.notice.current.text).toMatch(/salvo is full/);
    battle.aiming.select(at('D3')[0]);
    expect(battle.notice.current).toBeNull();
    battle.aiming.enter('F1');
    await main.reply();
    expect(named(main.game.shots)).toBe('B1 B3 D1 D2 F1');
  });

  test('is made of marked and typed cells, and holds no more than is due', async () => {
    const { battle, main } = open(newGame(SALVO));
    for (const cell of at('B1 B2 B3 B4 B5 B6')) battle.aiming.select(cell);
    expect(battle.notice.current.text).toMatch(/salvo is full/);
    battle.aiming.select(at('B2')[0]);
    expect(battle.aiming.enter('D1')).toBe(true);
    await main.reply();
    expect(named(main.game.shots)).toBe('B1 B3 B4 B5 D1');
  });

  test('that waited while a ship was lost goes back to being marks', async () => {
    const { battle, main } = open(newGame(SALVO));
    battle.aiming.enter('B1 B2 B3 B4 B5');
    await main.reply();
    battle.aiming.enter('D1 D2 D3 D4 D5');
    main.computerFires('I1 I2 B1 B2 B3');
    await main.reply();
    expect(battle.notice.current.text).toBe('This turn takes 4 shots, not 5.');
    expect([battle.aiming.marked, battle.due]).toEqual([at('D1 D2 D3 D4 D5'), 4]);
  });
});

test('two players: a shot or a pencil mark made in haste does nothing for the other', async () => {
  const players = [
    { kind: 'human', name: 'Ada' },
    { kind: 'human', name: 'Bob' },
  ] as const;
  const { battle, main } = open(newGame(CLASSIC, { players }));
  battle.aiming.enter('B2');
  battle.aiming.togglePencil(J10);
  battle.aiming.enter('B3');
  await main.reply();
  expect(battle.game.needsHandover).toBe(true);
  expect(named(main.game.shots)).toBe('B2');
  expect(main.pencil).toEqual([[], []]);
  expect(battle.notice.current).toBeNull();
});

test('on a shared screen, seats change in place, with each player’s own pencil and no fleet', async () => {
  const players = [
    { kind: 'human', name: 'Ada' },
    { kind: 'human', name: 'Bob' },
  ] as const;
  const { battle, main, announcements } = open(newGame(CLASSIC, { players, sharedScreen: true }));
  battle.aiming.togglePencil(J10);
  await main.reply();
  battle.aiming.enter('A1');
  await main.reply();
  void battle.changeSeats();
  await main.reply();
  expect(battle.view).toMatchObject({ side: 1, layout: [], revealed: null });
  expect([battle.game.needsHandover, battle.aiming.pencil]).toEqual([false, []]);
  expect(announcements.slice(1)).toEqual(["Ada's shot: A1, hit.", "Bob's turn."]);
});

test('a hunt is over only once its last shot has been shown, and takes no shot after it', async () => {
  const rules = customRules([1]);
  const fleet = layoutAt(rules, 'A1 h');
  const setup = { ...newGame().setup, rules, layouts: [fleet, fleet] };
  const lost = after({ ...newGame(), setup }, 'B2', 'A1');
  const main = new FakeMain(unwrap(play(lost, { kind: 'hunt', by: 0 })));
  main.view = () => huntViewOf(main.game);
  const deps = { ...fakeAnimatorDeps(100), bridge: main.bridge, confirmsShots: () => false };
  const battle = new Battle(
    { view: main.view(), pencil: [], marked: [] },
    { ...deps, reopen: vi.fn() },
  );
  expect(battle.aiming.enter('a1')).toBe(true);
  await main.reply();
  expect([battle.view.hunt.open, battle.huntIsOver]).toEqual([false, false]);
  expect(battle.aiming.enter('c3')).toBe(false);
  await deps.clock.advance(10_000);
  expect(battle.huntIsOver).toBe(true);
});
