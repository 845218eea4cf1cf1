<!-- @component The result of checking the friend's fleet after the game. -->
<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import ShieldQuestion from '@lucide/svelte/icons/shield-question-mark';
  import type { View } from '../../../core/game/view';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { announce } from '../../ui/announcer';
  import { disputeText, friendOf, rulingText } from './status-text';

  /** The friend's fleet usually arrives within this time, so "Not verified" is not announced first. */
  const ANNOUNCE_AFTER_MS = 1000;

  const { view }: { view: View } = $props();
  const verified = $derived(view.remote?.verified);
  const dispute = $derived(view.remote?.dispute);
  const Icon = $derived(dispute ? ShieldAlert : verified ? ShieldCheck : ShieldQuestion);
  const title = $derived(
    translate(dispute ? 'verdict.failed' : verified ? 'verdict.verified' : 'verdict.unverified'),
  );
  const detail = $derived.by(() => {
    if (dispute) return disputeText(view, dispute);
    if (!verified && view.remote?.stopped) return '';
    return translate(
      verified ? 'verdict.verified-detail' : 'verdict.unverified-detail',
      friendOf(view),
    );
  });

  const ruling = $derived(rulingText(view));

  $effect(() => {
    const text = sentences(ruling, translate('spoken.place', { place: title }), detail);
    const timer = setTimeout(() => announce(text), ANNOUNCE_AFTER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if ruling}<p>{ruling}</p>{/if}
<div class={{ verified, failed: dispute }}>
  <Icon />
  <p><strong>{title}</strong> <span class="soft">{detail}</span></p>
</div>

<style>
  div {
    display: flex;
    gap: var(--space-2);
  }

  strong {
    display: block;
  }

  .verified {
    color: var(--good);
  }

  .failed {
    color: var(--bad);
  }
</style>
