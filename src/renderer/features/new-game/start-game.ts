// The ways into a battle: each has the fleets placed, then starts its kind of game.
import type { Request } from '../../../contract/operations';
import type { OpenedGame } from '../../../contract/play';
import type { View } from '../../../core/game/view';
import { ok, type Result } from '../../../core/result';
import type { Layout } from '../../../core/rules/placement';
import type { Rules } from '../../../core/rules/rules';
import { say } from '../../../locales/say';
import { api } from '../../app/api';
import { goToMenu, navigation } from '../../app/navigation.svelte';
import type { PlacementRequest } from '../../app/placement-request';

const goBack = (): void => navigation.go({ screen: 'new-game' });

const placeFleet = (request: PlacementRequest): void =>
  navigation.go({ screen: 'placement', request });

const thenBattle =
  (start: (layout: Layout) => Promise<Result<OpenedGame>>): PlacementRequest['onready'] =>
  async (layout) => {
    const { route } = navigation;
    const game = await start(layout);
    if (game.ok && navigation.route === route) navigation.showGame(game.value);
    return game;
  };

export function againstComputer(choices: Omit<Request<'startGame'>, 'layout'>): void {
  const onready = thenBattle((layout) => api.startGame({ ...choices, layout }));
  placeFleet({ rules: choices.rules, goBack, onready });
}

export function twoPlayers(choices: Omit<Request<'startTwoPlayer'>, 'layouts'>): void {
  const { rules, names } = choices;
  const inPrivate = (owner: string, rest: Pick<PlacementRequest, 'action' | 'onready'>): void => {
    const onready = (): void => placeFleet({ rules, goBack, owner, ...rest });
    navigation.go({ screen: 'handover', handover: { to: owner, onready } });
  };
  inPrivate(names[0], {
    action: say('new-game.fleet-ready'),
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
  placeFleet({ rules, goBack: goToMenu, onready: thenBattle(start) });
}

/** The same terms. A challenge's fleet is known by now, so the computer hides a new one. */
export function playAgain({ rules, players, sharedScreen, tossed, first: opener }: View): void {
  const first = tossed ? 'toss' : opener === 0 ? 'player' : 'opponent';
  const [player, opponent] = players;
  if (opponent.kind === 'computer') againstComputer({ rules, level: opponent.level, first });
  else twoPlayers({ rules, names: [player.name, opponent.name], first, sharedScreen });
}
