<!-- @component The week's daily puzzles as a flight of steps, each with its size. -->
<script lang="ts">
  import { localDate, noonOf } from '../../../contract/local-date';
  import { WEEK_OF_PUZZLES } from '../../../core/puzzles/daily';
  import { date as formatDate } from '../../../locales/format';
  import { kindText } from './record-text';

  const { today }: { today: string } = $props();

  const sinceMonday = $derived((new Date(noonOf(today)).getDay() + 6) % 7);
</script>

<ol>
  {#each WEEK_OF_PUZZLES as { size, grade }, day (day)}
    {const noon = $derived(noonOf(localDate(noonOf(today), sinceMonday - day)))}
    <li aria-current={day === sinceMonday ? 'date' : undefined} title={kindText(grade, size)}>
      <span class="step" style:--day={day} aria-hidden="true">{size}</span>
      <span aria-hidden="true">{formatDate(noon, { weekday: 'narrow' })}</span>
      <span class="unseen">
        {formatDate(noon, { weekday: 'long' })}
        {kindText(grade, size)}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: 1 0 3.6rem;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.2rem;
  }

  li {
    position: relative;
    display: grid;
    grid-template-rows: 1fr auto;
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 600;
    text-align: center;
  }

  .step {
    align-self: end;
    height: calc(1.3rem + (100% - 1.3rem) * var(--day) / 6);
    border: 1px solid var(--chart-line);
    border-radius: 0.25rem 0.25rem 0 0;
    background: linear-gradient(var(--water), var(--water-deep));
    color: var(--ink);
  }

  [aria-current] {
    color: var(--brass);

    .step {
      border-color: var(--brass);
      background: linear-gradient(var(--brass-face), var(--brass-face-deep));
      color: var(--on-brass);

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
  }
</style>
