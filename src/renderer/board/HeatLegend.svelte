<!-- @component The scale of a heat map, and its likeliest cell. -->
<script lang="ts">
  import { targetShip } from '../../core/rules/objective';
  import type { Rules } from '../../core/rules/rules';
  import { percent } from '../../locales/format';
  import { translate } from '../../locales/translate';
  import { BAND_COUNT, hintSentence, type HeatMap } from './heat-map';

  const { map, rules }: { map: HeatMap; rules: Rules } = $props();
  const peak = $derived(percent(map.peak));
  const scale = $derived.by(() => {
    const [{ exact }, ship, lowest] = [map, targetShip(rules.objective), percent(0)];
    return ship === undefined
      ? translate(exact ? 'odds.scale' : 'odds.estimated-scale', { lowest })
      : translate('odds.target-scale', { exact, ship, lowest });
  });
</script>

<p>
  <strong>{hintSentence(rules, map)}</strong>
  <span class="soft" aria-hidden="true">
    {scale}<span class="bands">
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

  /* The bands give way first, and then the words wrap. */
  .soft {
    display: flex;
    flex: auto;
    align-items: end;
    min-width: 0;
    font-size: 0.9rem;
    overflow-wrap: normal;
  }

  .bands {
    display: flex;
    flex: 1 0 1.5rem;
    max-width: 4rem;
    height: 0.65rem;
    margin: 0 var(--space-1) calc((1lh - 0.65rem) / 2);
    border: 1px solid var(--rule);
    background: var(--water);
  }

  i {
    flex: 1;
    forced-color-adjust: none;
  }
</style>
