// What the title shows of the player's own progress, and the components that show it.
import type { DailyStatus } from '../../../contract/challenges';
import type { DailyPuzzle } from '../../../contract/puzzles';
import type { ServiceRecord } from '../../../contract/statistics';
import type { MissionProgress } from '../../../contract/voyage';
import type { PublicView, View } from '../../../core/game/view';
import { valueOf } from '../../../core/result';
import { api } from '../../app/api';
import { toast } from '../../ui/notice.svelte';
import type GameCard from '../resume/GameCard.svelte';
import { isUntried } from '../voyage/standing';
import Cards from './Cards.svelte';
import NextOpponent from './NextOpponent.svelte';

/** A part that cannot be read is left out. Its own screen says what is wrong. */
export interface Live {
  readonly latest?: { view: View | PublicView; playedAt: number; GameCard: typeof GameCard };
  readonly daily: DailyStatus | null;
  readonly puzzle: DailyPuzzle | null;
  readonly due: number | null;
  readonly record: ServiceRecord | null;
  readonly voyage: readonly MissionProgress[] | null;
  /** They have played no game against the computer, and tried no mission. */
  readonly newcomer: boolean;
  readonly Cards: typeof Cards;
  readonly NextOpponent: typeof NextOpponent;
}

/** The card draws a board, so it is loaded only if there is a game to show. */
async function findLatest(): Promise<Live['latest']> {
  const game = toast.unwrap(await api.unfinishedGames({ limit: 1 }))?.[0];
  if (!game?.view.ok) return undefined;
  const { default: GameCard } = await import('../resume/GameCard.svelte');
  return { view: game.view.value, playedAt: game.playedAt, GameCard };
}

const hasNoGames = ({ opponents }: ServiceRecord): boolean =>
  Object.values(opponents).every(({ wins, losses }) => wins + losses === 0);

export async function readLive(): Promise<Live> {
  const [latest, daily, puzzle, due, record, voyage] = await Promise.all([
    findLatest(),
    api.daily(undefined).then(valueOf),
    api.dailyPuzzle().then(valueOf),
    api.drillsDue().then(valueOf),
    api.serviceRecord().then(valueOf),
    api.voyage().then(valueOf),
  ]);
  const newcomer = record !== null && voyage !== null && hasNoGames(record) && isUntried(voyage);
  return { latest, daily, puzzle, due, record, voyage, newcomer, Cards, NextOpponent };
}
