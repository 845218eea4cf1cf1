<!-- @component The player's accuracy on a scale of the levels' marks, which are spaced evenly. -->
<script lang="ts">
  import type { Rank } from '../../../core/coach/rank';
  import { LEVELS } from '../../../core/game/sides';
  import { percent } from '../../../locales/format';
  import { levelName, translate } from '../../../locales/translate';

  const { rank }: { rank: Rank } = $props();
  const { level, next, accuracy, marks } = $derived(rank);

  const reached = $derived(LEVELS.indexOf(level));
  const towardsNext = $derived(
    next ? Math.max(0, (accuracy - marks[level]) / (marks[next] - marks[level])) : 0,
  );
</script>

<ol aria-label={translate('rank.scale')}>
  {#each LEVELS as each, index (each)}
    <li
      class={{ reached: index <= reached }}
      style:--filled={index === reached ? towardsNext : Number(index < reached)}
      aria-current={each === level}
    >
      {levelName(each)} <small>{percent(marks[each], 100)}</small>
    </li>
  {/each}
</ol>

<style>
  ol {
    --stud: 0.75rem;

    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: 0.85rem;
    line-height: 1.2;
    list-style: none;
    text-align: center;
  }

  li {
    position: relative;
    padding-top: calc(var(--stud) + var(--space-1));
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }

  li::before,
  li:not(:last-child)::after {
    position: absolute;
    content: '';
  }

  li::before {
    z-index: 1;
    top: 0;
    left: calc(50% - var(--stud) / 2);
    box-sizing: border-box;
    width: var(--stud);
    height: var(--stud);
    border: 2px solid var(--ink-soft);
    border-radius: 50%;
    background: var(--panel);
  }

  li::after {
    top: calc(var(--stud) / 3);
    left: 50%;
    width: 100%;
    height: calc(var(--stud) / 3);
    background: linear-gradient(to right, var(--brass) calc(var(--filled) * 100%), var(--rule) 0);
  }

  .reached::before {
    border-color: var(--brass);
    background: var(--brass);
  }

  [aria-current='true'] {
    color: var(--ink);
    font-weight: 700;
  }

  @media (forced-colors: active) {
    li::before,
    li::after {
      --brass: Highlight;
      --panel: Canvas;

      forced-color-adjust: none;
    }
  }
</style>
