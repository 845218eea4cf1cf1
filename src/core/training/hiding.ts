// The drill about hiding: one ship is left to place, and Admiral's hunts judge where it was put.
import { answerShot } from '../game/referee';
import { chooseShots } from '../opponents/choose';
import { createRandom, SEEDS } from '../random';
import { unwrap } from '../result';
import { allPlacements, transformCell, type Cell, type Placement } from '../rules/grid';
import { place, shipsOf, type Draft, type Layout } from '../rules/placement';
import { QUICK, type Rules } from '../rules/rules';
import { shipsAfloat, type Shot } from '../rules/shots';
import { randomLayout } from '../rules/shuffle';
import { sumOf, totalOf } from '../sums';

export interface HidingDrill {
  readonly rules: Rules;
  /** The fleet, without the ship to be hidden. */
  readonly given: Draft;
  readonly seed: number;
}

/** What a few hunts of every place showed. */
export interface Survey {
  /** The shots that Admiral needs if the ship is put at random. */
  readonly random: number;
  readonly promising: readonly Placement[];
}

export interface HidingReport {
  /** The shots that Admiral needed, on average and to a tenth. */
  readonly own: number;
  readonly random: number;
  readonly verdict: 'stronger' | 'level' | 'weaker';
  /** The hunt whose length was nearest to the average. */
  readonly hunt: readonly Shot[];
  /** A place that lasted clearly longer in the same hunts, if one was found. */
  readonly better: { readonly placement: Placement; readonly shots: number } | null;
}

/** Runs `huntEach` on one drill, in a worker or here. */
export type RunHunts = (places: readonly Placement[], round: number) => Promise<Shot[][]>;

const SYMMETRIES = 8;
export const SURVEY_HUNTS = 2 * SYMMETRIES;
export const JUDGING_HUNTS = 4 * SYMMETRIES;
const PLACES_RETRIED = 3;
/** In shots. It is more than twice the usual error of a difference. */
const CLEAR_GAP = 1;

export const isWellHidden = ({ verdict }: HidingReport): boolean => verdict === 'stronger';

/** The largest ship is always given, as it has too few places to choose from. */
export function generateHidingDrill(seed: number): HidingDrill {
  const random = createRandom(seed);
  const layout: Draft = unwrap(randomLayout(QUICK, random));
  const given = layout.with(1 + random.below(layout.length - 1), null);
  return { rules: QUICK, given, seed };
}

const withHidden = ({ given }: HidingDrill, placement: Placement): Layout =>
  given.map((each) => each ?? placement);

function placesIn({ rules, given }: HidingDrill): Placement[] {
  const ship = given.indexOf(null);
  return allPlacements(rules.size, rules.fleet[ship]!.length).filter(
    (placement) => place(rules, given, ship, placement).ok,
  );
}

/**
 * One hunt for each place, as in Admiral's first game against a person. Its move depends only on the
 * answers so far, so hunts share their moves until the answers part. Eight rounds in a row are one
 * seed on the board turned and mirrored each way, which takes out the luck of where it opens.
 */
export function huntEach(
  drill: HidingDrill,
  places: readonly Placement[],
  round: number,
): Shot[][] {
  const { rules } = drill;
  const seed = createRandom(drill.seed, 1 + Math.floor(round / SYMMETRIES)).below(SEEDS);
  const moves = new Map<string, Cell>();
  function moveAfter(observations: readonly Shot[]): Cell {
    const key = JSON.stringify(observations);
    const knowledge = { rules, observations, due: 1 };
    const cell =
      moves.get(key) ??
      chooseShots({ level: 'admiral', seed, knowledge, habits: [], expects: 'people' })[0]!;
    moves.set(key, cell);
    return cell;
  }

  return places.map((placement) => {
    const ships = shipsOf(rules, withHidden(drill, placement));
    const shots: Shot[] = [];
    let seen: Shot[] = [];
    while (shipsAfloat(rules, shots).length > 0) {
      const chosen = moveAfter(seen);
      const cell = transformCell(rules.size, round % SYMMETRIES, chosen);
      const answer = answerShot(rules, ships, shots, cell);
      shots.push({ cell, ...answer });
      seen = [...seen, { cell: chosen, ...answer }];
    }
    return shots;
  });
}

interface MeasuredPlace {
  readonly placement: Placement;
  readonly hunts: Shot[][];
  /** Their mean length. */
  readonly shots: number;
}

async function measure(
  places: readonly Placement[],
  first: number,
  count: number,
  hunt: RunHunts,
): Promise<MeasuredPlace[]> {
  const rounds: Shot[][][] = [];
  while (rounds.length < count) rounds.push(await hunt(places, first + rounds.length));
  return places.map((placement, index) => {
    const hunts = rounds.map((round) => round[index]!);
    return { placement, hunts, shots: sumOf(hunts, ({ length }) => length) / count };
  });
}

const longestFirst = (a: MeasuredPlace, b: MeasuredPlace): number => b.shots - a.shots;
const toTenth = (shots: number): number => Math.round(shots * 10) / 10;
const isClearlyAbove = (high: number, low: number): boolean =>
  toTenth(toTenth(high) - toTenth(low)) >= CLEAR_GAP;

/** The half of the work that does not need the answer. */
export async function surveyPlaces(drill: HidingDrill, hunt: RunHunts): Promise<Survey> {
  const places = (await measure(placesIn(drill), 0, SURVEY_HUNTS, hunt)).sort(longestFirst);
  return {
    random: totalOf(places.map(({ shots }) => shots)) / places.length,
    promising: places.slice(0, PLACES_RETRIED).map(({ placement }) => placement),
  };
}

/** The promising places are hunted afresh beside the answer, since the best of many is partly luck. */
export async function judgeHiding(
  { random, promising }: Survey,
  answer: Placement,
  hunt: RunHunts,
): Promise<HidingReport> {
  const [own, ...rivals] = await measure([answer, ...promising], SURVEY_HUNTS, JUDGING_HUNTS, hunt);
  const { shots, hunts } = own!;
  const best = rivals.sort(longestFirst)[0]!;
  const offBy = ({ length }: readonly Shot[]): number => Math.abs(length - shots);
  return {
    own: toTenth(shots),
    random: toTenth(random),
    verdict: isClearlyAbove(shots, random)
      ? 'stronger'
      : isClearlyAbove(random, shots)
        ? 'weaker'
        : 'level',
    hunt: hunts.sort((a, b) => offBy(a) - offBy(b))[0]!,
    better: isClearlyAbove(best.shots, shots)
      ? { placement: best.placement, shots: toTenth(best.shots) }
      : null,
  };
}
