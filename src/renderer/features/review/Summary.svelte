<!-- @component Skill and luck for both sides, the race, and the shots that cost most. -->
<script lang="ts">
  import { accuracyOf, costOf, luckOf } from '../../../core/analysis/grading';
  import { firedBy } from '../../../core/game/sides';
  import { cellName } from '../../../core/rules/coordinates';
  import { percent, signed } from '../../../locales/format';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import Race from './HitsChart.svelte';
  import type { Replay } from './replay.svelte';
  import { gunnersOf } from './shooters';
  import { isBad } from './verdict';

  const { replay, names }: { replay: Replay; names: readonly [string, string] } = $props();

  const COSTLIEST = 3;
  const { view, shots } = $derived(replay.review);
  const gunners = $derived(gunnersOf(replay.review, names));
  // Only people's shots count: Admiral's memory of their habits can favour a cell under any rules.
  const humanShots = $derived(shots.filter(({ by }) => view.players[by].kind === 'human'));
  const graded = $derived(accuracyOf(humanShots) !== null);
  const costliest = $derived(
    humanShots
      .filter(isBad)
      .sort((a, b) => costOf(b) - costOf(a))
      .slice(0, COSTLIEST),
  );
  const now = $derived(
    Math.max(...gunners.map(({ side }) => firedBy(replay.answered, side).length)),
  );
</script>

<aside class="panel" aria-label="Summary">
  <table aria-label="Skill and luck">
    <thead>
      <tr>
        <th><span class="unseen">Side</span></th>
        <th class="number">Accuracy</th>
        <th class="number">Luck</th>
      </tr>
    </thead>
    <tbody>
      {#each gunners as { side, name, colour, shots } (side)}
        {const accuracy = $derived(accuracyOf(shots))}
        <tr>
          <th scope="row"><LegendItem {colour}>{name}</LegendItem></th>
          <td class="number">{accuracy === null ? '–' : percent(accuracy)}</td>
          <td class="number">{signed(luckOf(shots))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft">
    {#if graded || humanShots.length === 0}
      Accuracy is how near each choice came to the best.
    {:else}
      This game is pure chance: every cell was equally likely, so you get no grade.
    {/if}
    Luck is hits less hits expected.
  </p>
  <Race {gunners} {now} />
  {#if graded}
    <section>
      <h2 class="eyebrow">Costliest shots</h2>
      {#each costliest as shot (shot)}
        {const step = $derived(shots.indexOf(shot))}
        <button class="quiet" aria-pressed={step === replay.step} onclick={() => replay.goTo(step)}>
          Shot {step + 1}, {cellName(view.rules, shot.cell)}
          <GradeBadge assessment={shot} />
        </button>
      {:else}
        <p class="soft">Not one mistake.</p>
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

    /* On a tall window the race would be stretched into a sliver. */
    @media (height >= 900px) {
      grid-template-rows: auto auto 20rem auto;
      align-content: space-evenly;
    }
  }

  th,
  td {
    padding-inline: var(--space-1);
    overflow-wrap: anywhere;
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
</style>
