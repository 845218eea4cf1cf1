<!-- @component Says why a shot was bad. It is not a live region, so the caller announces a change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AttackReason } from '../../../core/coach/reasons/attack-schema';
  import type { Reason } from '../../../core/coach/reasons/schema';
  import type { Rules } from '../../../core/rules/rules';
  import { spaceAfter } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { reasonText } from './reason-text';

  interface Props {
    rules: Rules;
    reason?: Reason | AttackReason | null | undefined;
    /** Whether the reader fired the shot. */
    you: boolean;
    /** The reason is about a shot that nobody fired, so it is not marked as a fault. */
    aside?: boolean;
    /** Above the reason: the shot and its grade. */
    heading?: Snippet;
    /** Below it. */
    children?: Snippet;
  }

  const { rules, reason, you, aside = false, heading, children }: Props = $props();
</script>

<section aria-label={translate('why.title')}>
  {@render heading?.()}
  {#if reason}
    {const [headline, evidence] = $derived(reasonText(rules, reason, you))}
    <p class={{ aside }}><strong>{headline}</strong>{spaceAfter(headline)}{evidence}</p>
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    overflow-wrap: anywhere;
  }

  p {
    padding-left: var(--space-2);
    border-left: 0.2rem solid var(--bad);
  }

  .aside {
    border-left-color: var(--ink);
  }

  strong {
    display: block;
  }
</style>
