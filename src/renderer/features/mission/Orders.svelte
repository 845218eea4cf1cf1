<!-- @component A mission's objective, and the turns that are left. -->
<script lang="ts">
  import type { Rules } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { goalText } from '../voyage/terms-text';

  interface Props {
    rules: Rules;
    left: number | null;
    onskip?: () => unknown;
  }

  const { rules, left, onskip }: Props = $props();
  /** From here on the turns are running out. */
  const FEW = 3;
</script>

<div class="orders">
  <p>{goalText(rules)}</p>
  {#if left !== null}
    <p class={['left', { few: left <= FEW && rules.objective?.kind === 'sink' }]}>
      {translate('objective.turns-left', { turns: left })}
    </p>
  {/if}
  {#if onskip}<button class="quiet" onclick={onskip}>{translate('prompt.skip')}</button>{/if}
</div>

<style>
  .orders {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    padding-left: var(--space-2);
    border-left: 0.2rem solid var(--brass);
    font-size: clamp(0.85rem, 2.2vh, 1.1rem);
    font-weight: 600;
    line-height: 1.2;
  }

  .left {
    color: var(--brass);
    font: 700 clamp(0.9rem, 3vh, 1.6rem) / 1.2 var(--font-display);
  }

  .few {
    color: var(--bad);
  }

  button {
    min-height: 1.75rem;
    padding: 0;
    font-size: 0.85rem;
    text-decoration: underline;
    outline-offset: -0.1rem;
  }
</style>
