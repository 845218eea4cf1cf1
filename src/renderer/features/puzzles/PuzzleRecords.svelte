<!-- @component The puzzles' part of Statistics. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { DailyPuzzle, PuzzleStatistics } from '../../../contract/puzzles';
  import { PUZZLE_GRADES, PUZZLE_SIZES } from '../../../core/puzzles/puzzle';
  import { count, dateAndTime, duration, NO_FIGURE } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { gradeName, sizeName } from '../puzzle/puzzle-text';
  import { kindText, originText, solvedText } from './record-text';

  type Props = PuzzleStatistics &
    Pick<DailyPuzzle, 'streak' | 'longestStreak'> & { children?: Snippet };

  const { records, recent, streak, longestStreak, children }: Props = $props();
  const id = $props.id();
</script>

<section class="panel stack" aria-labelledby={id}>
  <div class="heading">
    <h2 {id}>{translate('puzzles.title')}</h2>
    <dl>
      {#each [['puzzles.streak', streak], ['puzzles.longest-streak', longestStreak]] as const as [name, days] (name)}
        <div>
          <dt class="eyebrow">{translate(name)}</dt>
          <dd>{count(days)}</dd>
        </div>
      {/each}
    </dl>
    {@render children?.()}
  </div>
  <table class="bests">
    <caption class="eyebrow">{translate('puzzles.best-times')}</caption>
    <thead>
      <tr>
        <th>{translate('puzzles.size')}</th>
        {#each PUZZLE_GRADES as grade (grade)}<th scope="col">{gradeName(grade)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each PUZZLE_SIZES as size (size)}
        <tr>
          <th scope="row">{sizeName(size, size)}</th>
          {#each PUZZLE_GRADES as grade (grade)}
            {const record = $derived(records.find((it) => it.size === size && it.grade === grade))}
            <td>
              {#if record}
                {const { bestMs, solved, solvedWithHints: hinted } = $derived(record)}
                <strong>{bestMs === null ? NO_FIGURE : duration(bestMs)}</strong>
                <small class="soft">{translate('puzzles.solves', { solved })}</small>
                {#if hinted > 0}
                  <small class="soft">{translate('puzzles.solves-hinted', { hinted })}</small>
                {/if}
              {:else}
                <span class="soft">{NO_FIGURE}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <table>
    <caption class="eyebrow">{translate('puzzles.recent')}</caption>
    <tbody>
      {#each recent as solve (solve.id)}
        <tr>
          <th scope="row">{kindText(solve.grade, solve.width, solve.height)}</th>
          <td>{solvedText(solve)}</td>
          <td class="soft">{originText(solve)}</td>
          <td class="soft number">{dateAndTime(solve.solvedAt)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    grid-template-columns: minmax(0, 1fr);
  }

  .heading,
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    align-items: center;
    justify-content: space-between;
  }

  h2,
  dd {
    font: 700 1.6rem / 1.3 var(--font-display);
  }

  dl div {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
  }

  caption {
    padding-bottom: var(--space-1);
    text-align: left;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    overflow-wrap: break-word;
  }

  .bests {
    table-layout: fixed;
  }

  strong {
    color: var(--brass);
    font: 700 1.1rem var(--font-display);
  }

  small {
    display: block;
  }
</style>
