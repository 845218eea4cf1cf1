<script lang="ts">
  import { translate, type Label } from '../../../locales/translate';

  const { figures }: { figures: readonly [name: Label, figure: string][] } = $props();
</script>

<dl>
  {#each figures as [name, figure] (name)}
    <div>
      <dt class="eyebrow">{translate(name)}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  div {
    flex: auto;
  }

  dd {
    font: 700 1.6rem / 1.3 var(--font-display);
    white-space: nowrap;
  }
</style>
