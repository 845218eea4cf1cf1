import { expect, test } from 'vitest';
import { knowledgeOf, requestFrom } from '../../core/game/view';
import { chooseMove } from '../../core/opponents/choose';
import { unwrap } from '../../core/result';
import { ARSENAL, RULE_SETS } from '../../core/rules/rules';
import { computer, fleetFor, settle } from './testing';

/** Every list of placements anywhere in a value. */
const layoutsIn = (value): string[] =>
  Array.isArray(value) && value[0]?.direction && !value[0].weapon
    ? [JSON.stringify(value)]
    : Object.values(typeof value === 'object' ? (value ?? {}) : {}).flatMap(layoutsIn);

test.each([...RULE_SETS, { ...ARSENAL, name: 'Islands', islands: [44, 45], reveal: false }])(
  'in a game of $name, each screen is given only its own fleet until the end',
  async (rules) => {
    const { invite, join, connect, window, emit, stored, database } = computer();
    const { id, key } = await join(await invite(rules));
    let phone = await connect(key);
    const fleets = [fleetFor(rules, 1), fleetFor(rules, 2)];
    const [toHost, toGuest] = [[], []];
    toGuest.push(await phone.ask('deployFleet', { id, layout: fleets[1] }));
    toHost.push(window.openGame({ id }), await window.deployFleet({ id, layout: fleets[0] }));

    for (let move = 0; !stored(id).outcome; move++) {
      const { view } = unwrap(window.openGame({ id }));
      toHost.push(view, window.unfinishedGames({}), emit.mock.calls.splice(0));
      toHost.push(await window.hint(requestFrom(view, 0)));
      await settle();
      toGuest.push(phone.heard);
      // The same phone comes back after a reload, each time.
      phone = await connect(key);
      const mine = view.turn === 0 ? view : phone.heard[0].payload.game.view;
      toGuest.push(phone.heard.splice(0));
      expect([...new Set(layoutsIn(toHost.splice(0)))]).toEqual([JSON.stringify(fleets[0])]);
      expect([...new Set(layoutsIn(toGuest.splice(0)))]).toEqual([JSON.stringify(fleets[1])]);
      const knowledge = knowledgeOf(mine);
      const attack = chooseMove({ level: 'lieutenant', seed: move, knowledge, habits: [] });
      const request = { ...requestFrom(mine, mine.side), ...attack };
      unwrap(await (view.turn === 0 ? window.fire(request) : phone.ask('fire', request)));
    }
    const { view } = (await connect(key)).heard[0].payload.game;
    expect(view.revealed).toEqual(rules.reveal ? fleets[0] : null);
    expect(database.prepare('SELECT mode, player, opponent, friend FROM results').all()).toEqual([
      { mode: 'phone', player: 'Ada', opponent: 'friend', friend: 'Bo' },
    ]);
  },
);
