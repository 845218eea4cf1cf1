<!-- @component The way to the next rank, or to the first. -->
<script lang="ts">
  import type { RankStanding } from '../../../contract/statistics';
  import { RANKED_GAMES } from '../../../core/coach/rank';
  import { percent, sentences } from '../../../locales/format';
  import { levelName, translate } from '../../../locales/translate';
  import RankScale from './RankScale.svelte';

  interface Props {
    standing: RankStanding;
    /** The latest game did not count, so it says which games do. */
    skipped: boolean;
    /** The latest game has yet to be counted, so the words wait. */
    pending?: boolean;
  }

  const { standing, skipped, pending = false }: Props = $props();
  const { rank, rankedGames } = $derived(standing);
  const needed = $derived({ games: RANKED_GAMES.fewest - rankedGames });
</script>

<div class={['progress', { pending }]}>
  {#if rank}
    <RankScale {rank} />
    <p>
      {sentences(
        translate('rank.accuracy', { accuracy: percent(rank.accuracy, 100), games: rankedGames }),
        rank.next
          ? translate('rank.next', {
              level: levelName(rank.next),
              mark: percent(rank.marks[rank.next], 100),
            })
          : translate('rank.highest'),
        skipped && translate('rank.not-counted'),
      )}
    </p>
  {:else}
    <div class="stripes" aria-hidden="true">
      {#each { length: RANKED_GAMES.fewest }, game}
        <span class={{ earned: game < rankedGames }}></span>
      {/each}
    </div>
    <p>{translate(skipped ? 'rank.games-needed' : 'rank.games-to-go', needed)}</p>
  {/if}
  {#if pending}<p class="counting">{translate('rank.counting')}</p>{/if}
</div>

<style>
  .progress {
    display: grid;
    gap: var(--space-2);
  }

  p {
    grid-area: 2 / 1;
    color: var(--ink-soft);
    font-size: 0.95rem;
  }

  .pending p:not(.counting) {
    visibility: hidden;
  }

  .stripes {
    display: grid;
    grid-auto-flow: column;
    gap: var(--space-1);
  }

  span {
    height: 0.6rem;
    border: 1px solid var(--brass-face-deep);
    border-radius: var(--radius);
  }

  .earned {
    background: var(--brass-face);

    @media (forced-colors: active) {
      background: Highlight;
      forced-color-adjust: none;
    }
  }
</style>
