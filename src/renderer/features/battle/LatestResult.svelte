<!-- @component A side's latest result, under the board that it fires at. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Waves from '@lucide/svelte/icons/waves';
  import { cellName } from '../../../core/rules/coordinates';
  import type { Rules } from '../../../core/rules/rules';
  import { isHit, type Shot } from '../../../core/rules/shots';
  import { weaponName } from '../../../locales/translate';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import { toneOf, weaponUsedIn, type Ticker } from './log/entries';
  import { tickerText } from './log/entry-text';
  import LostWeapon from './LostWeapon.svelte';

  interface Props {
    rules: Rules;
    ticker: Ticker | null;
    move: readonly Shot[];
  }

  const { rules, ticker, move }: Props = $props();

  const ICONS = { good: Crosshair, bad: TriangleAlert, plain: Waves };
  const tone = $derived(ticker ? toneOf(ticker.entry) : 'plain');
  const Icon = $derived(ICONS[tone]);
  const weapon = $derived(ticker && weaponUsedIn(ticker.entry));
  const lost = $derived(ticker?.lost ?? []);
</script>

<!-- A screen reader hears all this from the announcer. -->
<div
  class={['report', tone, { filled: ticker, long: weapon ?? lost.length > 0 }]}
  aria-hidden="true"
>
  {#if weapon}
    <span class="sign"><WeaponIcon {weapon} /></span>
  {:else if ticker}
    <Icon />
  {/if}
  <p class="ticker">{ticker ? tickerText(ticker) : ''}</p>
  {#if lost.length > 0}
    <div class="lost">
      {#each lost as weapon (weapon)}
        <span class="sign"><LostWeapon {weapon} /></span>
        {#if lost.length === 1}<s>{weaponName(weapon)}</s>{/if}
      {/each}
    </div>
  {/if}
  {#if ticker && !weapon && move.length > 1}
    <p class="cells">
      {#each move as shot (shot.cell)}
        <span class={{ struck: isHit(shot) }}>{cellName(rules, shot.cell)}</span>
      {/each}
    </p>
  {/if}
</div>

<style>
  .report {
    --tone: var(--ink-soft);

    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-2);
    align-content: center;
    align-items: center;
    height: 100%;
    padding-inline: var(--space-2);
    border-left: 0.2rem solid transparent;
    border-radius: 0.2rem;
    color: var(--tone);
  }

  .filled {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 10%, transparent);
  }

  .good {
    --tone: var(--good);
  }

  .bad {
    --tone: var(--bad);
  }

  p {
    grid-column: 2;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ticker {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    font: 700 clamp(0.85rem, 3.7cqw, 1.3rem) / 1.25 var(--font-display);
  }

  /* A weapon's result, or any under a small board, is too long for one line of the display face. */
  .long .ticker {
    font: 600 clamp(0.8rem, 3.2cqw, 1.15rem) / 1.1 var(--font-text);
    white-space: normal;
  }

  @container (width < 24rem) {
    .ticker {
      font: 600 clamp(0.8rem, 4.6cqw, 0.95rem) / 1.1 var(--font-text);
      white-space: normal;
    }
  }

  .sign {
    display: grid;
    font-size: 1.25rem;
  }

  .lost {
    display: flex;
    grid-column: 3;
    gap: var(--space-1);
    align-items: center;
    font-size: 0.85rem;
    font-weight: 600;

    .sign {
      font-size: 1rem;
    }
  }

  @container (width < 28rem) {
    s {
      display: none;
    }
  }

  /* Under the smallest boards the words need the room. */
  @container (width < 17rem) {
    .long {
      column-gap: 0;
      padding-inline: var(--space-1) 0;

      > :global(:first-child) {
        display: none;
      }

      .ticker {
        font-size: 0.75rem;
      }
    }
  }

  .plain .ticker {
    color: var(--ink);
  }

  .cells {
    display: flex;
    gap: min(var(--space-2), 1cqw);
    color: var(--ink-soft);
    font-size: clamp(0.7rem, 3.2cqw, 0.9rem);
    line-height: 1.15;
  }

  /* A low window or a small board leaves a salvo's cells to the log. */
  @container battle (height < 34rem) {
    .cells {
      display: none;
    }
  }

  @container (width < 19rem) {
    .cells {
      display: none;
    }
  }

  .struck {
    color: var(--tone);
    font-weight: 600;
    text-decoration: underline;
  }
</style>
