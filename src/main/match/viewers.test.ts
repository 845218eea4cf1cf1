import { expect, test } from 'vitest';
import { mayFire, requestFrom } from '../../core/game/view';
import { unwrap } from '../../core/result';
import { RULE_SETS } from '../../core/rules/rules';
import { bareAttack } from '../../core/rules/weapons';
import { nextMove } from '../../core/testing';
import { launch } from './testing';

/** A screen with one seat, which knows only what it has been sent. */
function viewerOf(service, id, side) {
  const received = [];
  const api = service.connect({
    seatsIn: ({ setup }) => (setup.id === id ? [side] : []),
    emit: (_, view) => received.push(view),
  });
  received.push(unwrap(api.openGame({ id })).view);
  return { api, side, received, view: () => received.at(-1) };
}

test.each(RULE_SETS)(
  'two viewers play $name to the end, each seeing only its own seat',
  async (rules) => {
    const { service, start, stored } = launch();
    const id = start({ rules, friend: true });
    const viewers = [0, 1].map((side) => viewerOf(service, id, side));
    while (!viewers[0].view().outcome) {
      const movers = viewers.filter(({ view }) => mayFire(view()));
      expect(movers).toHaveLength(1);
      const [{ api, side, received, view }] = movers;
      const attack = bareAttack(nextMove(stored(id), 'captain'));
      received.push(unwrap(await api.fire({ ...requestFrom(view(), side), ...attack })));
    }

    const { setup, moves, outcome, weaponsUsed } = stored(id);
    for (const { side, received, view } of viewers) {
      expect(received.map(({ revision }) => revision)).toEqual([...moves.keys(), moves.length]);
      for (const sent of received.slice(0, -1)) {
        const { layout, weaponsUsed: used, ...rest } = sent;
        expect([sent.side, layout]).toEqual([side, setup.layouts[side]]);
        expect(used).toEqual(weaponsUsed.filter(({ move }) => move < sent.revision));
        expect(JSON.stringify(rest)).not.toContain('direction');
      }
      expect(view()).toMatchObject({
        outcome,
        revealed: rules.reveal ? setup.layouts[1 - side] : null,
      });
    }
  },
);

test('a viewer cannot act for the other seat, and learns nothing of another game', async () => {
  const { service, start, stored, window, turn } = launch();
  const [id, other] = [start({ friend: true }), start({ friend: true })];
  const { api, received, view } = viewerOf(service, id, 1);
  const asOther = requestFrom(view(), 0);
  for (const reply of [
    api.takeSeat(asOther),
    api.resign(asOther),
    api.fire({ ...asOther, cells: [0] }),
  ])
    expect(await reply).toMatchObject({ code: 'stale-request' });
  expect(stored(id).moves).toEqual([]);

  unwrap(await window.fire({ ...turn(other), cells: [0] }));
  expect(api.openGame({ id: other })).toMatchObject({ code: 'no-such-game' });
  expect(unwrap(api.unfinishedGames({})).map((game) => game.id)).toEqual([id]);
  expect(received).toHaveLength(1);
});
