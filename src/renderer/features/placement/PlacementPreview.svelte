<!-- @component Where the ship in hand would lie, and why it may not. -->
<script lang="ts">
  import { rowOf } from '../../../core/rules/grid';
  import { translateRefusal } from '../../../locales/translate';
  import Ship from '../../art/ships/Ship.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import type { Preview } from './fleet-editor.svelte';

  const { preview, size }: { preview: Preview; size: number } = $props();
</script>

<div class="bounds">
  <CellOverlay
    {size}
    cell={preview.cell}
    direction={preview.direction}
    length={preview.length}
    glide="--quick"
  >
    <div class={['preview', { illegal: preview.problem }]}>
      <Ship name={preview.name} length={preview.length} />
    </div>
  </CellOverlay>
  {#if preview.problem}
    <p class={{ low: rowOf(size, preview.cell) < 2 }}>{translateRefusal(preview.problem)}</p>
  {/if}
</div>

<style>
  .bounds {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .preview {
    --tint: var(--good);

    border-radius: var(--radius);
    outline: 0.14rem solid var(--tint);
    outline-offset: -0.14rem;
    background: color-mix(in srgb, var(--tint) 28%, transparent);
    opacity: 0.9;
  }

  .illegal {
    --tint: var(--bad);

    outline-style: dashed;
  }

  p {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto;
    width: fit-content;
    margin: auto;
    padding: var(--space-1) var(--space-3);
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--bad);
    font-weight: 600;
  }

  .low {
    inset: auto var(--space-2) var(--space-2);
  }
</style>
