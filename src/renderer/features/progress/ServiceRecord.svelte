<!-- @component What the player has achieved, whatever the filters, and what to work on next. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ServiceRecord } from '../../../contract/statistics';
  import type { MistakeKind } from '../../../core/coach/mistake-kinds';
  import type { Occasion } from '../../../core/coach/occasions';
  import { LEVELS } from '../../../core/game/sides';
  import type { MadeTopic } from '../../../core/training/themes';
  import { count } from '../../../locales/format';
  import { levelName, rulesName, translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import Insignia from '../../art/Insignia.svelte';
  import { mistakeAdvice, mistakeName } from '../coach/lesson-text';
  import OccasionItem from './OccasionItem.svelte';
  import RankProgress from './RankProgress.svelte';

  interface Props {
    record: ServiceRecord;
    /** The oldest first. */
    occasions: readonly Occasion[];
    habit: MistakeKind | null;
  }

  const { record, occasions, habit }: Props = $props();
  const { rank, opponents, bests } = $derived(record);

  const DRILLS: Record<MistakeKind, MadeTopic> = {
    unfinished: 'finish',
    direction: 'finish',
    'no-room': 'last-ship',
    spacing: 'search',
    cramped: 'search',
    hoarding: 'weapons',
    aiming: 'weapons',
    buying: 'weapons',
  };
  const LATEST_OCCASIONS = 3;

  let showsAll = $state(false);
  const shown = $derived(occasions.slice(showsAll ? 0 : -LATEST_OCCASIONS).reverse());
</script>

<section class="panel record" aria-label={translate('service.title')}>
  <div class="band lead">
    <section class={['rank', { unranked: !rank }]} aria-label={translate('rank.title')}>
      <Insignia level={rank?.level ?? 'cadet'} />
      <div>
        <p class="eyebrow">{translate('rank.title')}</p>
        <h2>{rank ? levelName(rank.level) : translate('rank.none')}</h2>
        <RankProgress standing={record} skipped={!rank} />
      </div>
    </section>
    <div>
      <h2 class="eyebrow">{translate('service.opponents')}</h2>
      <ul class="opponents">
        {#each LEVELS as level (level)}
          {const { beaten, wins, losses } = $derived(opponents[level])}
          <li class={{ beaten }}>
            <div class="cuff">
              <Insignia {level} />
              {#if beaten}
                <span role="img" aria-label={translate('service.beaten')}><Check /></span>
              {/if}
            </div>
            <strong>{levelName(level)}</strong>
            {#if wins + losses > 0}
              <small>{translate('record.won-and-lost', { wins, losses })}</small>
            {/if}
          </li>
        {/each}
      </ul>
    </div>
  </div>
  {#if habit || bests.length > 0}
    <div class="band">
      {#if habit}
        <div class="habit">
          <div>
            <h2 class="eyebrow">{translate('service.habit')}</h2>
            <strong class="figure">{mistakeName(habit)}</strong>
            <p class="soft">{mistakeAdvice(habit)}</p>
          </div>
          <button onclick={() => navigation.go({ screen: 'training', topic: DRILLS[habit] })}>
            {translate('service.practise')}
          </button>
        </div>
      {/if}
      {#if bests.length > 0}
        <div class="scores">
          {#each Map.groupBy(bests, ({ armed }) => armed) as [armed, alike] (armed)}
            <div>
              <h2 class="eyebrow">{translate('service.bests', { armed })}</h2>
              <ul class="bests">
                {#each alike as { rules, score } (rules)}
                  <li><strong class="figure">{count(score)}</strong> {rulesName(rules)}</li>
                {/each}
              </ul>
            </div>
          {/each}
        </div>
      {/if}
    </div>
  {/if}
  {#if occasions.length > 0}
    <div class="honours">
      <header class="row">
        <h2 class="eyebrow">{translate('service.occasions')}</h2>
        {#if occasions.length > LATEST_OCCASIONS}
          <button class="quiet" aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
            {translate('service.all-occasions', { count: occasions.length })}
          </button>
        {/if}
      </header>
      <ul>
        {#each shown as occasion (occasion.id + occasion.kind)}
          <OccasionItem {occasion} dated />
        {/each}
      </ul>
    </div>
  {/if}
</section>

<style>
  .record {
    padding: 0;
    overflow: hidden;
    border-color: var(--brass-face-deep);
    overflow-wrap: anywhere;

    > * {
      padding: var(--space-4) var(--space-5);
    }

    > * + * {
      border-top: 1px solid var(--rule);
    }
  }

  .band {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }

  .lead {
    align-items: center;
    padding-block: min(var(--space-5), 3vh);
    background: radial-gradient(circle at 8% 50%, var(--brass-wash), transparent 45%);
  }

  .rank {
    --emblem: clamp(5rem, 11vw, 9.5rem);

    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-5);
    align-items: center;

    h2 {
      margin-bottom: var(--space-2);
      font-size: clamp(1.8rem, 3.6vw, 3rem);
      line-height: 1.3;
    }
  }

  .unranked h2 {
    font-size: 1.6rem;
  }

  .unranked > :global(svg),
  li:not(.beaten) .cuff {
    opacity: 0.3;
  }

  .opponents {
    --emblem: 4.6rem;

    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
    margin-top: var(--space-3);

    li {
      display: grid;
      align-content: start;
      justify-items: center;
      text-align: center;
    }

    /* A long name widens its column. */
    strong {
      overflow-wrap: normal;
    }

    small {
      color: var(--ink-soft);
      line-height: 1.2;
    }
  }

  .cuff {
    position: relative;
    display: grid;
    margin-bottom: var(--space-1);

    span {
      position: absolute;
      inset: -0.4rem -0.6rem auto auto;
      display: grid;
      padding: 0.2rem;
      border: 2px solid var(--panel);
      border-radius: 50%;
      background: var(--good);
      color: var(--panel);
    }
  }

  .figure {
    display: block;
    font: 700 1.3rem / 1.35 var(--font-display);
  }

  .habit {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  .scores {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-6);
  }

  .bests {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);

    .figure {
      font-size: 1.9rem;
    }
  }

  .honours {
    --emblem: 3.6rem;
    --title-size: 1.05rem;

    header {
      justify-content: space-between;
    }

    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
      gap: var(--space-4);
      margin-top: var(--space-2);
      font-size: 0.9rem;
      line-height: 1.25;
    }
  }
</style>
