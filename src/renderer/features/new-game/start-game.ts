// The ways into a battle: each has the fleets placed, then starts its kind of game.
import type { OpenedGame, Request } from '../../../contract/operations';
import type { View } from '../../../core/game/view';
import { ok, type Result } from '../../../core/result';
import type { Layout } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';
import { api } from '../../app/api';
import { navigation, type Muster, type Route } from '../../app/navigation.svelte';
import { settings } from '../../app/settings.svelte';

const NEW_GAME: Route = { screen: 'new-game' };

const muster = (muster: Muster): void => navigation.go({ screen: 'placement', muster });

const thenBattle =
  (start: (layout: Layout) => Promise<Result<OpenedGame>>): Muster['onready'] =>
  async (layout) => {
    const { route } = navigation;
    const game = await start(layout);
    if (game.ok && navigation.route === route) navigation.showGame(game.value);
    return game;
  };

export function againstComputer(choices: Omit<Request<'startGame'>, 'layout'>): void {
  const onready = thenBattle((layout) => api.startGame({ ...choices, layout }));
  muster({ rules: choices.rules, back: NEW_GAME, onready });
}

export function twoPlayers(choices: Omit<Request<'startTwoPlayer'>, 'layouts'>): void {
  const { rules, names } = choices;
  const inPrivate = (owner: string, rest: Pick<Muster, 'action' | 'onready'>): void => {
    const onready = (): void => muster({ rules, back: NEW_GAME, owner, ...rest });
    navigation.go({ screen: 'handover', handover: { to: owner, onready } });
  };
  inPrivate(names[0], {
    action: 'Fleet ready',
    onready(first) {
      inPrivate(names[1], {
        onready: thenBattle((second) =>
          api.startTwoPlayer({ ...choices, layouts: [first, second] }),
        ),
      });
      return Promise.resolve(ok(null));
    },
  });
}

export function challenge(
  rules: Rules,
  start: (layout: Layout) => Promise<Result<OpenedGame>>,
): void {
  muster({ rules, back: { screen: 'menu' }, onready: thenBattle(start) });
}

/** The same rules and sides. Whoever fired first does so again, unless a coin is in use. */
export function playAgain({ rules, players, shots, turn }: View): void {
  const opener = (shots[0]?.by ?? turn) === 0 ? 'player' : 'opponent';
  const first = settings.current.lastGame.first === 'toss' ? 'toss' : opener;
  const [player, opponent] = players;
  if (opponent.kind === 'computer') againstComputer({ rules, level: opponent.level, first });
  else twoPlayers({ rules, names: [player.name, opponent.name], first });
}
