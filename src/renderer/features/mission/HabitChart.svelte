<!-- @component The enemy's habit, drawn on the sea where it shows. Some habits have no picture. -->
<script lang="ts">
  import { COMPUTER, PLAYER } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import { cellName } from '../../../core/rules/coordinates';
  import { rulesOfSea } from '../../../core/rules/rules';
  import { slotLayoutOf } from '../../../core/rules/slots';
  import { HABITS } from '../../../core/voyage/habits';
  import type { Habit } from '../../../core/voyage/mission';
  import { count, list } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { ownPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';

  const { view, habit }: { view: View; habit: Habit } = $props();
  const { shows, searches } = $derived(HABITS[habit]);
  const rules = $derived(rulesOfSea(view.rules, searches ? PLAYER : COMPUTER));
  const layout = $derived(searches ? view.layout : view.revealed);
  const cells = $derived(layout && shows?.(rules, slotLayoutOf(rules, layout)));
  /** How much of a search is put into words. */
  const NAMED = 6;
</script>

{#if layout && cells}
  <figure>
    <div class="sea">
      <Sea picture={ownPicture(rules, layout, [])}>
        {#each cells as cell, index (cell)}
          <CellOverlay size={rules.size} {cell}>
            <div class={['habit', { searches }]} style:--share={index / cells.length}>
              {searches ? count(index + 1) : ''}
            </div>
          </CellOverlay>
        {/each}
      </Sea>
    </div>
    <figcaption class="soft">
      {#if searches}
        {const names = $derived(cells.slice(0, NAMED).map((cell) => cellName(rules, cell)))}
        {translate('debriefing.search', { cells: list(names) })}
      {:else}
        {translate('debriefing.habit', { habit })}
      {/if}
    </figcaption>
  </figure>
{/if}

<style>
  /* The sea and its caption take their places in the lesson's grid. */
  figure {
    display: contents;
  }

  .sea {
    grid-area: 1 / 2 / 4;
    width: clamp(8.5rem, 31vh, 15rem);
    margin-left: var(--space-3);
    outline: 1px solid var(--rule);
  }

  figcaption {
    grid-column: 1;
    font-size: 0.9rem;
  }

  .habit {
    display: grid;
    place-items: center;
    margin: 4%;
    border: 1px solid var(--brass);
    border-radius: 15%;
    background: color-mix(in srgb, var(--brass-face) 45%, transparent);
    animation: appear var(--phase-glide) calc(var(--share) * var(--phase-sink)) backwards;
    forced-color-adjust: none;
  }

  .searches {
    background: var(--brass-face);
    color: var(--on-brass);
    font: 600 calc(62cqw / var(--size)) / 1 var(--font-text);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
