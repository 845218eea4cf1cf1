<!-- @component A row of sizes and a row of grades, which are two rows of the parent's grid. -->
<script lang="ts">
  import type { PuzzleRecord } from '../../../contract/puzzles';
  import type { PuzzleKind } from '../../../core/puzzles/daily';
  import { PUZZLE_GRADES, PUZZLE_SIZES, type PuzzleGrade } from '../../../core/puzzles/puzzle';
  import { duration } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import ChoiceCard from '../new-game/ChoiceCard.svelte';
  import { gradeName, sizeName } from '../puzzle/puzzle-text';
  import SampleSea from './SampleSea.svelte';
  import SeaState from './SeaState.svelte';

  interface Props {
    kind: PuzzleKind;
    records: readonly PuzzleRecord[];
    onchange: (kind: PuzzleKind) => void;
  }

  const { kind, records, onchange }: Props = $props();
  const id = $props.id();

  function bestText(grade: PuzzleGrade): string {
    const best = records.find((it) => it.size === kind.size && it.grade === grade)?.bestMs ?? null;
    return best === null ? '' : translate('puzzles.best', { time: duration(best) });
  }
</script>

<div class="sizes" role="radiogroup" aria-label={translate('puzzles.size')}>
  {#each PUZZLE_SIZES as size (size)}
    <ChoiceCard
      group="{id}-size"
      name={sizeName(size, size)}
      description=""
      checked={size === kind.size}
      onchange={() => onchange({ ...kind, size })}
    >
      <SampleSea {size} />
    </ChoiceCard>
  {/each}
</div>
<div role="radiogroup" aria-label={translate('puzzles.grade')}>
  {#each PUZZLE_GRADES as grade (grade)}
    <ChoiceCard
      group="{id}-grade"
      name={gradeName(grade)}
      description={translate(`puzzles.asks-${grade}`)}
      described
      note={bestText(grade)}
      checked={grade === kind.grade}
      onchange={() => onchange({ ...kind, grade })}
    >
      <SeaState {grade} />
    </ChoiceCard>
  {/each}
  <p class="soft" aria-hidden="true">{translate(`puzzles.asks-${kind.grade}`)}</p>
</div>

<style>
  div {
    --picture: 1 0 2rem;
    --name-size: 1.25rem;

    display: grid;
    grid-template: 1fr / repeat(4, minmax(0, 1fr));
    gap: var(--space-1) var(--gap);
  }

  .sizes :global(.note) {
    display: none;
  }

  /* The cards of a low window have no room for what each grade asks. */
  p {
    display: none;
    grid-column: 1 / -1;
    text-align: center;
  }

  @media (height < 680px), (width < 1000px) {
    div {
      --name-size: 1rem;
    }
  }

  @media (height < 680px) {
    p {
      display: block;
    }
  }
</style>
