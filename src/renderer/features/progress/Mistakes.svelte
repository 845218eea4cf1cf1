<!-- @component The kinds of mistake that the player makes, and whether each is fading. -->
<script lang="ts">
  import type { Mistakes } from '../../../contract/statistics';
  import { concernsWeapons } from '../../../core/coach/mistake-kinds';
  import { FEWEST_IN_HALF, gamesPerHalf } from '../../../core/coach/mistake-trends';
  import { decimal, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Bar from '../../ui/charts/Bar.svelte';
  import { mistakeAdvice, mistakeName } from '../coach/lesson-text';

  const { games, trends }: Mistakes = $props();

  const highest = $derived(Math.max(...trends.flatMap(({ counts }) => counts)));
  /** So that a few games are not drawn as slabs. */
  const FEWEST_BARS = 10;
  const pitch = $derived(100 / Math.max(games, FEWEST_BARS));
  const gamesNeeded = $derived(2 * FEWEST_IN_HALF - games);
</script>

<section class="panel" aria-label={translate('mistakes.title')}>
  <h2>{translate('mistakes.title')}</h2>
  {#if trends.length === 0}
    <p>{translate('mistakes.none', { games })}</p>
  {:else}
    <p class="soft">
      {sentences(
        translate('mistakes.basis', { games }),
        gamesNeeded > 0 && translate('mistakes.too-early', { games: gamesNeeded }),
      )}
    </p>
    <ul>
      {#each trends as { kind, cost, counts, change } (kind)}
        <li>
          <div>
            <strong>{mistakeName(kind)}</strong>
            <p class="soft">
              {#if change?.lately === 0}
                {translate('mistakes.not-lately', { games: gamesPerHalf(games) })}
              {:else}
                {sentences(
                  translate(concernsWeapons(kind) ? 'mistakes.cost-turns' : 'mistakes.cost', {
                    cost: Math.round(cost),
                  }),
                  mistakeAdvice(kind),
                )}
              {/if}
            </p>
          </div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {#each counts as count, index (index)}
              <Bar
                left={index * pitch}
                right={(index + 0.75) * pitch}
                top={100 - (100 * count) / highest}
                colour="var(--series-second)"
              />
            {/each}
          </svg>
          {#if change}
            <div class="change">
              <strong class={change.verdict}>{translate(`mistakes.${change.verdict}`)}</strong>
              <p class="soft">
                {translate('mistakes.rates', {
                  earlier: decimal(change.earlier),
                  lately: decimal(change.lately),
                })}
              </p>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--rule);
  }

  li > :first-child {
    flex: 1 1 14rem;
  }

  svg {
    width: 7rem;
    height: 2.2rem;
    border-bottom: 1px solid var(--ink-soft);
  }

  .change {
    width: 9rem;
  }

  .soft {
    font-size: 0.9rem;
  }

  .mended,
  .fading {
    color: var(--good);
  }

  .growing {
    color: var(--bad);
  }
</style>
