// Each function leads through fleet placement, and then starts its kind of game.
import type { Request } from '../../../contract/operations';
import type { OpenedGame } from '../../../contract/play';
import { MODES } from '../../../core/game/mode';
import type { View } from '../../../core/game/view';
import { ok, type Result } from '../../../core/result';
import type { Layout } from '../../../core/rules/placement';
import { rulesKey, rulesOfSea, type Rules } from '../../../core/rules/rules';
import type { Mission } from '../../../core/voyage/mission';
import { personName, translate } from '../../../locales/translate';
import { api } from '../../app/api';
import {
  goToMenu,
  navigation,
  withoutMarks,
  type PlacementRequest,
} from '../../app/navigation.svelte';
import { settings } from '../../app/settings.svelte';
import { toast } from '../../ui/notice.svelte';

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

export function startComputerGame(choices: Omit<Request<'startGame'>, 'layout'>): void {
  const onready = thenBattle((layout) => api.startGame({ ...choices, layout }));
  placeFleet({ rules: choices.rules, goBack, onready });
}

/** The first player's finished fleet, while the second has yet to place. It is not shown again. */
let waiting: { readonly key: string; readonly layout: Layout } | undefined;

export function startTwoPlayerGame(choices: Omit<Request<'startTwoPlayer'>, 'layouts'>): void {
  const { rules, names } = choices;
  const key = `${rulesKey(rules)} ${names[0]}`;
  const inPrivate = (owner: string, rest: Pick<PlacementRequest, 'action' | 'onready'>): void => {
    const onready = (): void => placeFleet({ rules, goBack, owner, ...rest });
    navigation.go({ screen: 'handover', handover: { to: owner, onready } });
  };
  const placeSecond = (first: Layout): void =>
    inPrivate(names[1], {
      onready: thenBattle(async (second) => {
        const game = await api.startTwoPlayer({ ...choices, layouts: [first, second] });
        if (game.ok) waiting = undefined;
        return game;
      }),
    });

  if (waiting?.key === key) {
    placeSecond(waiting.layout);
    toast.show(translate('new-game.fleet-kept', { name: personName(names[0]) }));
    return;
  }
  inPrivate(names[0], {
    action: 'new-game.fleet-ready',
    onready(layout) {
      waiting = { key, layout };
      placeSecond(layout);
      return Promise.resolve(ok(null));
    },
  });
}

export function startChallenge(
  rules: Rules,
  start: (layout: Layout) => Promise<Result<OpenedGame>>,
  goBack = goToMenu,
): void {
  placeFleet({ rules, goBack, onready: thenBattle(start) });
}

/** Whether a mission that needs no placement is being started, so that a second press starts no other. */
let starting = false;

/** Begins a new try. Where the mission draws the player's fleet, there is nothing to place. */
export async function startMission({ id, rules, playerPlaces }: Mission): Promise<void> {
  const start = (layout?: Layout): Promise<Result<OpenedGame>> =>
    api.startMission({ mission: id, ...(layout && { layout }) });
  if (playerPlaces) {
    const goBack = (): void => navigation.go({ screen: 'voyage', mission: id });
    placeFleet({ rules: rulesOfSea(rules, 0), mission: id, goBack, onready: thenBattle(start) });
  } else if (!starting) {
    const { route } = navigation;
    starting = true;
    const game = toast.unwrap(await start().finally(() => (starting = false)));
    if (game && navigation.route === route) navigation.showGame(game);
  }
}

/** The next game with the friend and the rules of game `id`. */
export async function rematch(id: string): Promise<void> {
  const { route } = navigation;
  const view = toast.unwrap(await api.rematch({ id }));
  if (view && navigation.route === route) navigation.showGame(withoutMarks(view));
}

async function rematchPhone(id: string): Promise<void> {
  const { route } = navigation;
  const view = toast.unwrap(await api.phoneRematch({ id }));
  if (view && navigation.route === route) navigation.showGame(withoutMarks(view));
}

/**
 * Starts a game with the same options, and takes its level as the player's last choice. After a
 * challenge it is an ordinary game, with a new fleet.
 */
export function playAgain({ id, rules, players, mode, tossed, first: opener }: View): void {
  const { sharedScreen } = MODES[mode];
  const first = tossed ? 'toss' : opener === 0 ? 'player' : 'opponent';
  const [player, opponent] = players;
  if (opponent.kind === 'computer') {
    const { level } = opponent;
    void settings.change({ lastGame: { ...settings.current.lastGame, level, twoPlayers: false } });
    startComputerGame({ rules, level, first });
  } else if (opponent.kind === 'remote') void rematch(id);
  else if (opponent.kind === 'guest') void rematchPhone(id);
  else startTwoPlayerGame({ rules, names: [player.name, opponent.name], first, sharedScreen });
}
