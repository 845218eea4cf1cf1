<!-- @component The costliest moments, to choose from: each with its board, its shot, the better one and a sentence. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { isOfAttack } from '../../../core/analysis/grading';
  import { betterThan } from '../../../core/coach/lesson';
  import { attackOf } from '../../../core/coach/steps';
  import { cellName } from '../../../core/rules/coordinates';
  import { usesWeapon, type Attack } from '../../../core/rules/weapons';
  import { translate } from '../../../locales/translate';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { enemyPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import { attackName } from '../coach/attack-text';
  import AttackMarks from '../coach/AttackMarks.svelte';
  import { reasonText } from '../coach/reason-text';
  import type { Replay } from './replay.svelte';
  import { shooterOf, shotNumbers } from './labels';

  const MOMENTS = 3;

  const { replay }: { replay: Replay } = $props();
  const id = $props.id();
  const { recording, review, side, mistakes } = $derived(replay);
  const { rules } = $derived(recording.view);
  const moments = $derived(mistakes.slice(0, MOMENTS));
  const numbers = $derived(shotNumbers(recording));
  const { you } = $derived(shooterOf(recording, side));
  /** Several moments may share a better cell, so none is given away during another try. */
  const secret = $derived(replay.retry === 'choosing');
</script>

{#snippet label(attack: Attack)}
  {#if usesWeapon(attack)}
    <span class="unseen">{attackName(rules, attack)}</span>
    <span class="weapon" aria-hidden="true">
      <WeaponIcon weapon={attack.weapon} />{cellName(rules, attack.cell)}
    </span>
  {:else}
    {cellName(rules, attack.cells[0] ?? 0)}
  {/if}
{/snippet}

<div>
  <h2 {id} class="eyebrow">{translate('review.costliest', { count: moments.length })}</h2>
  <ol aria-labelledby={id}>
    {#each moments as shot (shot)}
      {const { cell, reason } = $derived(shot)}
      {const step = $derived(review?.steps.indexOf(shot) ?? 0)}
      {const number = $derived(numbers[step] ?? 0)}
      {const better = $derived(secret ? undefined : betterThan(shot))}
      <li>
        <button aria-current={step === replay.step || undefined} onclick={() => replay.goTo(step)}>
          <span class="chart">
            <Sea picture={enemyPicture(rules, replay.knownTo(side, shot))}>
              {#if isOfAttack(shot)}
                <AttackMarks size={rules.size} assessment={shot} {secret} bare />
              {:else}
                <CellOverlay size={rules.size} {cell}><i class="poor"></i></CellOverlay>
                {#if shot.reason && !secret}
                  <CellOverlay size={rules.size} cell={shot.reason.better}>
                    <i class="better"></i>
                  </CellOverlay>
                {/if}
              {/if}
            </Sea>
          </span>
          <span class="choice">
            <small>
              {isOfAttack(shot)
                ? translate('review.move-number', { move: number })
                : translate('review.shot-number', { shot: number })}
            </small>
            <b class="poor">{@render label(attackOf(shot))}</b>
            <ArrowRight />
            <small>{translate('review.better')}</small>
            <b class="better">
              {#if better}{@render label(better)}{:else}?{/if}
            </b>
          </span>
          <span class="sentence">{reason && reasonText(rules, reason, you)[0]}</span>
        </button>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  button {
    position: relative;
    gap: var(--space-4);
    justify-content: start;
    width: 100%;
    padding: 0.35rem;
    border-color: var(--rule);
    outline-offset: -0.15rem;
    color: var(--ink);
    font-weight: 400;
    text-align: start;
    white-space: normal;

    &[aria-current] {
      border-color: var(--brass);
      background: var(--panel-raised);
      box-shadow: inset 0 0 0 1px var(--brass);

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
  }

  .chart {
    --bare-wash: 0.9;

    flex: none;
    width: clamp(2.9rem, 20vh - 5.4rem, 6rem);
    outline: 1px solid var(--rule);
  }

  .choice {
    display: grid;
    flex: none;
    grid-template: auto auto / minmax(3.8rem, auto) auto minmax(3.8rem, auto);
    gap: 0.1rem;
    place-items: center;
    white-space: nowrap;

    > :global(.lucide) {
      grid-area: 2 / 2;
      color: var(--ink-soft);
    }
  }

  small {
    grid-row: 1;
    color: var(--ink-soft);
    font-size: 0.85rem;

    &:last-of-type {
      grid-column: 3;
    }
  }

  b {
    grid-row: 2;
    min-width: 3.2rem;
    padding-inline: var(--space-1);
    font: 700 1.15rem / 1.4 var(--font-display);
    text-align: center;
  }

  /* The shapes and colours of the marks on the board. */
  .poor {
    border: 0.14rem solid var(--bad);
    border-radius: 0.25rem;
    background: var(--bad);
    color: var(--panel);
  }

  .better {
    border: 0.14rem solid var(--good);
    border-radius: 1rem;
    background: var(--panel);
    color: var(--good);
  }

  .weapon {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    justify-content: center;
  }

  i {
    margin: -20%;
  }

  i.poor {
    border-radius: 15%;
  }

  .sentence {
    min-width: 0;
    font-size: 1.05rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  /* Side by side. The sentence of the one on show is below. */
  @media (height < 600px), (width < 900px) {
    ol {
      grid-template-columns: repeat(auto-fill, minmax(max(30%, 8.2rem), 1fr));
      gap: var(--space-1);
    }

    button {
      justify-content: center;
      padding: 0.1rem 0.1rem 0.3rem;
    }

    .chart,
    .sentence {
      display: none;
    }

    .choice {
      grid-template-columns: repeat(3, auto);
    }

    b {
      min-width: 2.7rem;
      font-size: 1rem;
    }
  }

  @media (height < 500px) {
    h2 {
      display: none;
    }
  }
</style>
