<!-- @component What can be practised, and how each topic is going. A press starts a new set. -->
<script lang="ts">
  import Blend from '@lucide/svelte/icons/blend';
  import Bomb from '@lucide/svelte/icons/bomb';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Radar from '@lucide/svelte/icons/radar';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sailboat from '@lucide/svelte/icons/sailboat';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { TOPIC_CHOICES } from '../../../contract/training';
  import { count } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import RecentResults from './RecentResults.svelte';
  import type { DrillSession } from './drill-session.svelte';

  const ICONS = {
    mix: Shuffle,
    mistakes: RotateCcw,
    finish: Crosshair,
    search: Radar,
    'last-ship': Sailboat,
    touching: Blend,
    hiding: EyeOff,
    weapons: Bomb,
  };

  const { session }: { session: DrillSession } = $props();
  const { progress } = $derived(session);
  const id = $props.id();

  const recordText = (recent: readonly boolean[]): string =>
    recent.length > 0
      ? translate('training.record', { right: recent.filter(Boolean).length, count: recent.length })
      : translate('training.untried');
</script>

<section aria-label={translate('training.practise')}>
  {#each TOPIC_CHOICES as choice (choice)}
    {const Icon = ICONS[choice]}
    {const name = $derived(translate(`training.topic.${choice}`))}
    {const recent = $derived(choice === 'mix' ? [] : (progress?.recent[choice] ?? []))}
    {const due = $derived(choice === 'mistakes' ? (progress?.due ?? 0) : 0)}
    {const note = $derived(choice === 'mix' ? translate('training.mix-note') : recordText(recent))}
    <button
      class="quiet"
      aria-pressed={session.choice === choice}
      aria-describedby="{id}-{choice}"
      title={`${name}\n${note}`}
      onclick={() => session.choose(choice)}
    >
      <Icon />
      <span class="unseen">{name}</span>
      <span class="name" aria-hidden="true">{name}<RecentResults results={recent} /></span>
      {#if due > 0}
        <small aria-hidden="true">{count(due)}</small>
        <span class="unseen">{translate('training.due', { count: due })}</span>
      {/if}
      <span id="{id}-{choice}" hidden>{note}</span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-area: topics;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    margin-top: var(--gap);
    padding-top: calc(var(--gap) / 2);
    border-top: 1px solid var(--rule);
  }

  button.quiet {
    position: relative;
    gap: var(--space-1);
    min-height: 2.1rem;
    padding: 0;
  }

  small {
    padding: 0 0.4em;
    border-radius: 1rem;
    background: var(--brass-face);
    color: var(--on-brass);
    font-size: 0.8rem;
  }

  /* A small window has room for the pictures alone. */
  .name {
    display: none;
  }

  @media (width >= 1100px) and (height >= 680px) {
    section {
      grid-template-columns: repeat(4, 1fr);
      gap: var(--space-1);
      padding-top: 0;
      border-top: 0;
    }

    button.quiet {
      gap: var(--space-2);
      justify-content: start;
      min-height: 3.1rem;
      padding-inline: var(--space-2);
      font-size: 1.1rem;
      text-align: left;
      white-space: normal;
    }

    button[aria-pressed='false']:not(:hover) {
      border-color: var(--rule);
      background: var(--panel);
    }

    small {
      position: absolute;
      inset: -0.45rem -0.15rem auto auto;
    }

    .name {
      display: grid;
      font-size: 0.85rem;
      line-height: 1.1;
    }
  }
</style>
