<!-- @component The scale of a heat map, and its likeliest cell. -->
<script lang="ts">
  import type { Rules } from '../../../core/rules/rules';
  import { percent } from '../../../locales/format';
  import { say } from '../../../locales/say';
  import { BAND_COUNT, hintSentence, type HeatMap } from './heat';

  const { map, rules }: { map: HeatMap; rules: Rules } = $props();
  const peak = $derived(percent(map.peak));
</script>

<p>
  <strong>{hintSentence(rules, map)}</strong>
  <span class="soft" aria-hidden="true">
    {say(map.exact ? 'odds.scale' : 'odds.estimated-scale', { lowest: percent(0) })}<span
      class="bands"
    >
      {#each { length: BAND_COUNT }, band (band)}<i style:background="var(--heat-{band})"
        ></i>{/each}
    </span>{peak}
  </span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    align-items: baseline;
  }

  span {
    display: flex;
    align-items: baseline;
    min-width: 0;
    font-size: 0.9rem;
    white-space: nowrap;
  }

  .bands {
    align-items: stretch;
    align-self: center;
    width: 4rem;
    min-width: 1.5rem;
    height: 0.65rem;
    margin-inline: var(--space-1);
    border: 1px solid var(--rule);
    background: var(--water);
  }

  i {
    flex: 1;
  }
</style>
