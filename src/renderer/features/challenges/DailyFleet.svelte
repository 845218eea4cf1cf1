<!-- @component The day's fleet in formation, with a wreck for each ship that the player sank. -->
<script lang="ts">
  import type { DailyStatus } from '../../../contract/challenges';
  import Sailing from '../../art/scene/Sailing.svelte';
  import Ship from '../../art/ships/Ship.svelte';

  const { rules, sunk }: Pick<DailyStatus, 'rules' | 'sunk'> = $props();

  /** Each ship's stern, in cells from the corner: the largest leads, between its escorts. */
  const STATIONS = [
    [2.3, 2.7],
    [1.7, 1.35],
    [2.2, 4.05],
    [1.1, 5.4],
    [2.7, 0],
  ];
</script>

<div class="sea" aria-hidden="true">
  <div class="formation">
    {#each rules.fleet as { name, length }, index (index)}
      {const [left, top] = STATIONS[index] ?? []}
      <span style:left="{left}em" style:top="{top}em" style:width="{length}em">
        {#if sunk.includes(name)}<Ship {name} {length} wrecked />{:else}<Sailing
            {name}
            {length}
          />{/if}
      </span>
    {/each}
  </div>
</div>

<style>
  .sea {
    position: relative;
    overflow: hidden;
    background:
      linear-gradient(var(--chart-line) 1px, transparent 0) 0 0 / 2.5rem 2.5rem,
      linear-gradient(90deg, var(--chart-line) 1px, transparent 0) 0 0 / 2.5rem 2.5rem,
      radial-gradient(var(--water), var(--water-deep));
    container-type: size;
  }

  .formation {
    position: absolute;
    inset: 50% auto auto 50%;
    width: 8em;
    height: 6.4em;
    font-size: min(15cqw, 13cqh);
    transform: translate(-50%, -50%) rotate(-32deg);

    @container (aspect-ratio < 0.6) {
      font-size: min(13.5cqw, 12cqh);
      transform: translate(-50%, -50%) rotate(-80deg);
    }
  }

  span {
    position: absolute;
    height: 1em;
  }
</style>
