// Games and moves made through the bridge, for tests that are about what follows them.
// The main process plays and stores them as ever. Only the page's work is saved.
import type { Bridge, OperationName, Reply, Request } from '../../src/contract/operations.ts';
import type { OpenedGame } from '../../src/contract/play.ts';
import { formatCode } from '../../src/core/challenges/code.ts';
import type { Level, Side } from '../../src/core/game/sides.ts';
import type { View } from '../../src/core/game/view.ts';
import { createRandom } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Layout } from '../../src/core/rules/placement.ts';
import { CLASSIC, rulesOfSea, type Rules } from '../../src/core/rules/rules.ts';
import { randomLayout } from '../../src/core/rules/shuffle.ts';
import type { Attack } from '../../src/core/rules/weapons.ts';
import type { Mission } from '../../src/core/voyage/mission.ts';
import type { App } from './app.ts';
import type { RecordedGame } from './database.ts';
import { Player } from './player.ts';

/** Classic in small, where Admiral's moves and studies cost little. */
export const POND: Rules = { ...CLASSIC, name: 'Pond', size: 6, fleet: CLASSIC.fleet.slice(-2) };

/** Each ship starts a row, evenly spaced: in Classic, A1, C1, E1, G1 and I1 across. */
const layoutFor = ({ size, fleet }: Rules) =>
  fleet.map((_, ship) => ({
    cell: ship * Math.floor(size / fleet.length) * size,
    direction: 'across' as const,
  }));

async function call<Name extends OperationName & keyof Bridge>(
  app: App,
  operation: Name,
  request: Request<Name>,
) {
  const reply = (await app.page.evaluate<unknown, [keyof Bridge, unknown]>(
    ([name, sent]) => Reflect.apply(window.battleship[name], undefined, [sent]),
    [operation, request],
  )) as Reply<Name>;
  if (!reply.ok) throw new Error(`${operation} was refused: ${JSON.stringify(reply)}`);
  return reply.value;
}

function viewIn(opened: OpenedGame): View {
  if ('covered' in opened) throw new Error('The game waits for a player to take their seat.');
  return opened.view;
}

/** Gives the view, once the player may fire or the game is over. */
async function awaitTurn(app: App, id: string) {
  for (;;) {
    const view = viewIn(await call(app, 'openGame', { id }));
    if (view.turn === 0 || view.outcome) return view;
    await app.page.waitForTimeout(10);
  }
}

function cellNamed({ size, letters }: Rules, name: string): number {
  const [lettered, numbered] = [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];
  return letters === 'rows' ? lettered * size + numbered : numbered * size + lettered;
}

/** Reads "B2", "barrage E5" or "torpedo B1 across". */
function attackNamed(rules: Rules, text: string): Attack {
  const [weapon, cell, direction] = text.split(' ');
  if (!cell) return { cells: [cellNamed(rules, text)] };
  return { weapon, cell: cellNamed(rules, cell), ...(direction && { direction }) } as Attack;
}

/** Plays a round, and gives the view after it. */
async function playRound(app: App, { id, rules, revision }: View, attack: string) {
  await call(app, 'fire', { id, side: 0, revision, ...attackNamed(rules, attack) });
  return awaitTurn(app, id);
}

/** Starts a game against the computer. The functions below act on the latest game. */
export async function seedGame(
  app: App,
  rules: Rules = CLASSIC,
  level: Level = 'cadet',
  first: 'player' | 'opponent' = 'player',
): Promise<RecordedGame> {
  const layout = layoutFor(rules);
  const view = viewIn(await call(app, 'startGame', { rules, level, first, layout }));
  await call(app, 'continueGame', { id: view.id, side: 0, revision: view.revision });
  await awaitTurn(app, view.id);
  return app.database.latestGame();
}

/** `seedGame` against Cadet, for a test that depends on where the enemy's ships lie. */
export async function seedChallenge(app: App, rules: Rules, enemy: Layout): Promise<void> {
  const code = formatCode({ rules, level: 'cadet', first: 0, layout: enemy });
  await call(app, 'startCode', { code, layout: layoutFor(rules) });
}

const latestView = async (app: App) => awaitTurn(app, (await app.database.latestGame()).setup.id);

/** From the menu into a seeded game, at the player's first turn. */
export async function openSeededGame(...terms: Parameters<typeof seedGame>): Promise<RecordedGame> {
  const game = await seedGame(...terms);
  const player = new Player(terms[0]);
  await player.openResume();
  await player.savedGames().first().getByRole('button', { name: 'Continue' }).click();
  await player.awaitTurn();
  return game;
}

export async function seedShots(app: App, ...attacks: string[]): Promise<void> {
  let view = await latestView(app);
  for (const attack of attacks) view = await playRound(app, view, attack);
}

/** Wins a mission of single shots, with never a miss. */
export async function seedWonMission(
  app: App,
  { id, rules, playerPlaces }: Mission,
): Promise<void> {
  const layout = unwrap(randomLayout(rulesOfSea(rules, 0), createRandom(1)));
  await call(app, 'startMission', { mission: id, ...(playerPlaces && { layout }) });
  let view = await latestView(app);
  for (const cell of (await app.database.latestGame()).enemy.shipCells)
    if (!view.outcome) view = await playRound(app, view, cell);
}

export async function seedResignation(app: App): Promise<void> {
  const { id, revision } = await latestView(app);
  await call(app, 'resign', { id, side: 0, revision });
}

/** Two people with the same fleet fire at `cells` by turns, and then the first resigns. */
export async function seedTwoPlayerGame(
  app: App,
  rules: Rules,
  names: [string, string],
  cells: string[] = [],
): Promise<void> {
  const layouts: [Layout, Layout] = [layoutFor(rules), layoutFor(rules)];
  const opened = await call(app, 'startTwoPlayer', { rules, layouts, names, first: 'player' });
  const { id } = 'covered' in opened ? opened.covered : opened.view;
  const turn = (revision: number) => ({ id, side: (revision % 2) as Side, revision });
  for (const [revision, cell] of cells.entries())
    await call(app, 'fire', { ...turn(revision), ...attackNamed(rules, cell) });
  await call(app, 'resign', turn(cells.length));
}

/** Leaves the battle while `play` makes moves, and comes back to it. */
async function behindTheMenu(app: App, play: () => Promise<void>): Promise<Player> {
  const player = new Player(app);
  await player.press('Menu');
  await player.button('Continue').waitFor();
  await play();
  await player.press('Continue');
  await player.awaitTurn();
  return player;
}

/** `Player.winGame`, with only the winning shot fired in the window. */
export async function skipToWin(app: App): Promise<void> {
  const { player: own, enemy } = await app.database.latestGame();
  const left = enemy.shipCells.filter((cell) => !own.shots.includes(cell));
  const player = await behindTheMenu(app, () => seedShots(app, ...left.slice(0, -1)));
  await player.winGame();
}

/** `Player.loseGame`, in the window only from when the player's fleet has one cell left. */
export async function skipToLoss(app: App): Promise<void> {
  const { player: own, enemy } = await app.database.latestGame();
  const open = [...enemy.water, ...enemy.shipCells].filter((cell) => !own.shots.includes(cell));
  const hitsTaken = ({ shots }: View): number =>
    shots.filter(({ by, answer }) => by === 1 && answer !== 'miss').length;
  const player = await behindTheMenu(app, async () => {
    let view = await latestView(app);
    for (const cell of open) {
      if (hitsTaken(view) >= own.shipCells.length - 1) break;
      view = await playRound(app, view, cell);
    }
  });
  await player.loseGame();
}
