<!-- @component The four opponents, with a seal on each that is beaten, and who is next. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { ServiceRecord } from '../../../contract/statistics';
  import { LEVELS } from '../../../core/game/sides';
  import { levelName, translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import Badge from '../../art/Badge.svelte';
  import { QUICK_SET } from '../new-game/rule-sets';
  import { nextToBeat } from './card-text';

  const { opponents, newcomer }: Pick<ServiceRecord, 'opponents'> & { newcomer: boolean } =
    $props();

  const next = $derived(nextToBeat(opponents));
  const beaten = $derived(LEVELS.filter((level) => opponents[level].beaten).length);
</script>

<div class={['next', { newcomer }]}>
  <div class="steps">
    {#each LEVELS as level (level)}
      <span class={{ wanted: level === next, ahead: level !== next && !opponents[level].beaten }}>
        <Badge {level} beaten={opponents[level].beaten} />
      </span>
    {/each}
  </div>
  <p>
    {#if !next}
      <strong>{translate('menu.all-beaten')}</strong>
    {:else if beaten === 0}
      <strong>{translate('menu.next-opponent', { name: levelName(next) })}</strong>
    {:else}
      <!-- New game opens on the player's last choice, so the next opponent has a way of its own. -->
      <button class="quiet" onclick={() => navigation.go({ screen: 'new-game', level: next })}>
        {translate('menu.next-opponent', { name: levelName(next) })}<ChevronRight />
      </button>
    {/if}
    {#if newcomer}
      {translate('voyage.guided-about')}
    {:else if beaten === 0}
      {translate('menu.first-game', { minutes: QUICK_SET.minutes })}
    {:else if next}
      {translate('menu.beaten', { beaten, opponents: LEVELS.length })}
    {/if}
  </p>
</div>

<style>
  .next {
    --emblem: 3.4rem;

    display: grid;
    gap: var(--space-3);
    padding-bottom: var(--space-1);
  }

  .steps {
    display: flex;
    gap: var(--space-4);
    align-items: end;

    > span {
      display: grid;
    }
  }

  .wanted {
    --emblem: 5rem;
  }

  /* The guided battle's button needs the room. */
  .newcomer {
    --emblem: 3rem;

    gap: var(--space-2);

    .wanted {
      --emblem: 4rem;
    }
  }

  .ahead {
    opacity: 0.6;
  }

  p {
    color: var(--ink-soft);
    font-size: 1.1rem;
  }

  strong,
  button {
    display: flex;
    font: 700 1.5rem var(--font-display);
  }

  strong {
    color: var(--ink);
  }

  button {
    margin-left: calc(-1 * var(--space-3));
    text-align: start;
    white-space: normal;
  }
</style>
