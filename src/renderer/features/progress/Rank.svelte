<!-- @component The player's rank among the computer's levels, and the step to the next. -->
<script lang="ts">
  import type { RankSummary } from '../../../contract/statistics';
  import { RANKED_GAMES } from '../../../core/coach/rank';
  import { percent, sentences, spaceAfter } from '../../../locales/format';
  import { levelName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Insignia from '../../art/Insignia.svelte';
  import { mistakeAdvice } from '../coach/lesson-text';
  import RankScale from './RankScale.svelte';

  const REVIEWS_A_REFRESH = 10;

  let rankSummary = $state.raw<RankSummary>();

  async function load(): Promise<void> {
    const answer = await api.rankSummary();
    if (answer.ok) rankSummary = answer.value;
  }

  $effect(() => api.on('historyChanged', () => void load()));
  $effect(() =>
    api.on('reviewsDue', (due) => {
      if (due % REVIEWS_A_REFRESH === 0) void load();
    }),
  );
  void load();
  void api.reviewRecentGames();
</script>

{#if rankSummary}
  {const { games, rank, workOn } = $derived(rankSummary)}
  <section class="panel stack" aria-label={translate('rank.title')}>
    <header>
      {#if rank}<Insignia level={rank.level} />{/if}
      <div>
        <p class="eyebrow">{translate('rank.title')}</p>
        <h2>{rank ? levelName(rank.level) : translate('rank.none')}</h2>
      </div>
    </header>
    {#if rank}
      <RankScale {rank} />
      <p>
        {sentences(
          translate('rank.accuracy', { accuracy: percent(rank.accuracy, 100), games }),
          rank.next
            ? translate('rank.next', {
                level: levelName(rank.next),
                mark: percent(rank.marks[rank.next], 100),
              })
            : translate('rank.highest'),
        )}
      </p>
    {:else}
      <p>{translate('rank.games-needed', { games: RANKED_GAMES.fewest - games })}</p>
    {/if}
    {#if workOn}
      {const lead = $derived(translate('rank.next-step'))}
      <p><strong>{lead}</strong>{spaceAfter(lead)}{mistakeAdvice(workOn)}</p>
    {/if}
  </section>
{/if}

<style>
  section {
    --emblem: 2.8rem;

    gap: var(--space-2);
    align-content: start;
  }

  header {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }

  h2 {
    margin: 0;
  }
</style>
