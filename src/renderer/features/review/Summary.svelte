<!-- @component Skill and luck for both sides, their hits over time, and the shots that cost most. -->
<script lang="ts">
  import { accuracyOf, costliestOf, isBad, luckOf } from '../../../core/analysis/grading';
  import { firedBy } from '../../../core/game/sides';
  import { cellName } from '../../../core/rules/coordinates';
  import { NO_FIGURE, percent, signed } from '../../../locales/format';
  import { say } from '../../../locales/say';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import HitsChart from './HitsChart.svelte';
  import type { Replay } from './replay.svelte';
  import { numberOf, shooterOf, yourSide } from './shooters';

  const { replay }: { replay: Replay } = $props();

  const COSTLIEST = 3;
  const { view, shots } = $derived(replay.review);
  const shooters = $derived([shooterOf(replay.review, 0), shooterOf(replay.review, 1)]);
  // Only people's shots count: Admiral's memory of their habits can favour a cell under any rules.
  const humanShots = $derived(shots.filter(({ by }) => view.players[by].kind === 'human'));
  const graded = $derived(accuracyOf(humanShots) !== null);
  const costliest = $derived(costliestOf(humanShots).slice(0, COSTLIEST));
  const now = $derived(
    Math.max(...shooters.map(({ side }) => firedBy(replay.answered, side).length)),
  );
</script>

<aside class="panel" aria-label={say('review.summary')}>
  <table aria-label={say('review.skill-and-luck')}>
    <thead>
      <tr>
        <th><span class="unseen">{say('review.side')}</span></th>
        <th class="number">{say('review.accuracy')}</th>
        <th class="number">{say('review.luck')}</th>
      </tr>
    </thead>
    <tbody>
      {#each shooters as { side, name, you, colour, shots } (side)}
        {const accuracy = $derived(accuracyOf(shots))}
        <tr>
          <th scope="row"><LegendItem {colour}>{you ? say('name.you') : name}</LegendItem></th>
          <td class="number">{accuracy === null ? NO_FIGURE : percent(accuracy)}</td>
          <td class="number">{signed(luckOf(shots))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">
    {say(graded || humanShots.length === 0 ? 'review.explanation' : 'review.ungraded-explanation')}
  </p>
  <HitsChart {shooters} {now} />
  {#if graded}
    <section>
      <h2 class="eyebrow">{say('review.costliest')}</h2>
      {#each costliest as shot (shot)}
        {const step = $derived(shots.indexOf(shot))}
        <button class="quiet" aria-pressed={step === replay.step} onclick={() => replay.goTo(step)}>
          {#if yourSide(replay.review) === null}
            {const { name, colour } = $derived(shooterOf(replay.review, shot.by))}
            <span class="name"><LegendItem {colour}>{name}</LegendItem></span>
          {/if}
          {say('review.costly-shot', {
            shot: numberOf(replay.review, shot),
            cell: cellName(view.rules, shot.cell),
          })}
          <GradeBadge assessment={shot} />
        </button>
      {:else}
        <p class="soft">
          {say(humanShots.some(isBad) ? 'review.all-lucky' : 'review.no-mistakes')}
        </p>
      {/each}
    </section>
  {/if}
</aside>

<style>
  aside {
    display: grid;
    grid-template: auto auto minmax(9rem, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);

    /* On a tall window the chart would be stretched into a sliver. */
    @media (height >= 900px) {
      grid-template-rows: auto auto 20rem auto;
      align-content: space-evenly;
    }
  }

  th,
  td {
    padding-inline: var(--space-1);
  }

  /* A name takes the room that the figures leave. */
  tbody th {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  thead th {
    white-space: nowrap;
  }

  td {
    font: 700 1.25rem var(--font-display);
    white-space: nowrap;
  }

  p {
    font-size: 0.85rem;
  }

  h2 {
    margin-bottom: var(--space-1);
  }

  button {
    justify-content: space-between;
    width: 100%;
    min-height: 2.1rem;
    padding-inline: var(--space-2);
  }

  button:has(.name) {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: var(--space-1);
  }

  .name {
    flex-basis: 100%;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.85rem;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
