// How a game in the history is put into words.
import type { StreakChange } from '../../../contract/challenges';
import type { HistoryRow } from '../../../contract/history';
import type { ShotFigures } from '../../../contract/statistics';
import { PLAYER } from '../../../core/game/sides';
import { count, dateAndTime, dayName, sentences } from '../../../locales/format';
import { levelName, personName, translate, rulesName } from '../../../locales/translate';

/** Whether "you" would not say who is meant. */
export const namesPlayers = (row: HistoryRow): boolean =>
  (row.friend !== null && !row.remote) || row.someoneElses === 1;

export const playerOf = ({ player }: HistoryRow): string => personName(player);

const rivalOf = ({ opponent, friend }: HistoryRow): string =>
  opponent === 'friend' ? personName(friend ?? '') : levelName(opponent);

export const opponentOf = (row: HistoryRow): string =>
  namesPlayers(row)
    ? translate('history.versus', { player: playerOf(row), opponent: rivalOf(row) })
    : rivalOf(row);

/** The mission or challenge that a game was. */
export function originOf({ challenge, mission }: HistoryRow): string | undefined {
  if (mission) return translate('voyage.mission', { number: mission });
  if (!challenge) return undefined;
  const { daily, late } = challenge;
  return daily
    ? translate('history.daily', { date: dayName(daily), late })
    : translate('history.code');
}

export function resultOf(row: HistoryRow): string {
  if (row.disputed) return translate('history.disputed');
  // Between two people, help is one person's, and the notes say whose.
  const assisted = row.assisted === 1 && row.friend === null;
  if (namesPlayers(row))
    return translate('history.winner', {
      winner: row.won ? playerOf(row) : rivalOf(row),
      assisted,
    });
  if (row.won) return translate('history.win', { assisted });
  return translate(row.resigned ? 'history.resigned' : 'history.loss', { assisted });
}

/** It stands in the column of shots, so a score in turns says so. */
export const scoreText = ({ shots, turns }: HistoryRow): string =>
  turns === null ? count(shots) : translate('history.turns', { turns });

/** What the result itself cannot say: who resigned, who took a hint, and that it is unchecked. */
export function resultNotes(row: HistoryRow): string[] {
  if (row.disputed) return [];
  const loser = row.won ? rivalOf(row) : playerOf(row);
  const helped = row.hinted.map((side) => (side === PLAYER ? playerOf(row) : rivalOf(row)));
  return [
    ...(row.resigned && (row.won || namesPlayers(row))
      ? [translate('history.resigned-by', { player: loser })]
      : []),
    ...(row.friend === null ? [] : helped.map((player) => translate('history.hinted', { player }))),
    ...(row.unverified ? [translate('history.not-verified')] : []),
  ];
}

/** Names the game, and all that deleting it would change. */
export function deletionWarning(row: HistoryRow, streak: StreakChange): string {
  const { challenge, rules } = row;
  const player = playerOf(row);
  const terms = { opponent: rivalOf(row), finished: dateAndTime(row.finishedAt) };
  const game = challenge?.daily
    ? translate('deletion.daily', { ...terms, date: dayName(challenge.daily) })
    : namesPlayers(row)
      ? translate('deletion.between', { ...terms, rules, player })
      : translate('deletion.against', { ...terms, rules, code: challenge !== null });
  if (row.someoneElses)
    return sentences(game, translate('history.delete-someone-elses', { player }));
  if (row.mission) return sentences(game, translate('deletion.stars'), translate('deletion.final'));
  return sentences(
    game,
    row.friend !== null && translate(row.disputed ? 'deletion.history' : 'deletion.head-to-head'),
    row.friend === null && !challenge && translate('deletion.unlearned'),
    challenge && translate('deletion.first-go', { daily: challenge.daily !== null }),
    streak.to < streak.from && translate('deletion.streak', streak),
    translate('deletion.final'),
  );
}

/** The name of some rules, with a date if a changed preset gave that name to others among `all`. */
export const rulesVariantName = (
  all: readonly ShotFigures[],
  { id, rules, lastPlayedAt }: ShotFigures,
): string =>
  all.some((other) => other.rules === rules && other.id !== id)
    ? translate('statistics.rules-as-of', { rules, date: dateAndTime(lastPlayedAt) })
    : rulesName(rules);
