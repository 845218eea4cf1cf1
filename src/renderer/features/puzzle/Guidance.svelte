<!-- @component What stands beside the grid when no hint does: the tutorial's lesson, a broken rule, or how to play. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { translate } from '../../../locales/translate';

  interface Props {
    lesson: { rule: string; how: string } | null;
    faults: readonly string[];
  }

  const { lesson, faults }: Props = $props();
  const MOST_FAULTS = 2;
</script>

<div class={['guidance', { panel: lesson }]}>
  {#if lesson}
    <p class="rule">{lesson.rule}</p>
    <p class="how">{lesson.how}</p>
  {:else if faults.length > 0}
    {#each faults.slice(0, MOST_FAULTS) as fault (fault)}
      <p class="fault"><TriangleAlert />{fault}</p>
    {/each}
  {:else}
    <p class="soft">{translate('puzzle.rules')}</p>
    <p class="soft">{translate('puzzle.controls')}</p>
  {/if}
</div>

<style>
  .guidance {
    display: grid;
    gap: var(--space-2);
    align-content: start;
    overflow-y: auto;
  }

  .panel {
    align-self: start;
    max-height: 100%;
    padding: var(--gap);
  }

  .rule {
    font-size: var(--text);
  }

  .how {
    color: var(--brass);
    font-weight: 600;
  }

  .soft {
    font-size: 0.95rem;
  }

  .fault {
    display: flex;
    gap: var(--space-2);
    color: var(--bad);
    font-weight: 600;
  }
</style>
