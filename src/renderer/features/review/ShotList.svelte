<!-- @component Every shot with its grade, in a column for each side. It is one stop for Tab. -->
<script lang="ts">
  import { isWeaponStep, struckIn, type Step } from '../../../core/coach/steps';
  import { cellName } from '../../../core/rules/coordinates';
  import { count, sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import { weaponResult } from '../coach/attack-text';
  import GradeBadge from './GradeBadge.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf, shotNumbers } from './labels';

  const { replay }: { replay: Replay } = $props();
  const { view, steps } = $derived(replay.recording);
  const numbers = $derived(shotNumbers(replay.recording));
  const tabStop = $derived(Math.min(replay.step, steps.length - 1));

  /** The most telling of its answers. */
  const answerTo = (played: Step): string | undefined =>
    ['sunk', 'hit'].find((best) => struckIn(played).some(({ answer }) => answer === best));

  function spoken(played: Step, shot: number): string {
    const { name, you } = shooterOf(replay.recording, played.by);
    if (isWeaponStep(played))
      return sentences(
        translate('review.listed-move', { name, you, move: shot }),
        weaponResult(view.rules, played),
      );
    const values = { shot, cell: cellName(view.rules, played.cell), answer: played.answer };
    return you
      ? translate('review.your-listed-shot', values)
      : translate('review.listed-shot', { name, ...values });
  }

  /** Keeps the current shot in sight, and never scrolls anything but the list. */
  function scrollToCurrent(list: HTMLElement): void {
    const item = list.children[tabStop];
    if (!(item instanceof HTMLElement)) return;
    const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
    if (list.scrollTop > item.offsetTop || list.scrollTop < lowest)
      list.scrollTop = (item.offsetTop + lowest) / 2;
    if (list.contains(document.activeElement))
      item.querySelector('button')?.focus({ preventScroll: true });
  }

  /** Up and Down keep to one side's shots. */
  function onkeydown(event: KeyboardEvent, from: number): void {
    const rows = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!rows) return;
    event.preventDefault();
    const step = steps.findIndex(
      ({ by }, index) => by === steps[from]?.by && numbers[index] === (numbers[from] ?? 0) + rows,
    );
    if (step >= 0) replay.goTo(step);
  }
</script>

<ol aria-label={translate('review.shots')} {@attach scrollToCurrent}>
  {#each steps as played, step (step)}
    {const number = $derived(numbers[step] ?? 0)}
    {const assessed = $derived(replay.review?.steps[step])}
    <li style:grid-area="{number} / {played.by + 1}">
      <button
        class="quiet"
        aria-current={step === replay.step ? 'step' : undefined}
        tabindex={step === tabStop ? 0 : -1}
        onclick={() => replay.goTo(step)}
        onkeydown={(event) => onkeydown(event, step)}
      >
        <span class="unseen">{spoken(played, number)}</span>
        <span class={['shot', answerTo(played)]} aria-hidden="true">
          <small>{count(number)}</small>
          {#if isWeaponStep(played)}<WeaponIcon weapon={played.weapon} />{:else}<i></i>{/if}
          {cellName(view.rules, played.cell)}
        </span>
        {#if assessed}<GradeBadge assessment={assessed} />{/if}
      </button>
    </li>
  {:else}
    <li class="none soft">{translate('review.no-shots')}</li>
  {/each}
</ol>

<style>
  ol {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: var(--space-1);
    align-content: start;
    overflow: hidden auto;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }

  button.quiet {
    position: relative;
    gap: 0;
    justify-content: space-between;
    width: 100%;
    min-height: max(24px, 1.7rem);
    padding-inline: var(--space-1);
    outline-offset: -0.15rem;
    font-size: 0.92rem;

    /* The longest grade must fit beside the longest cell. */
    > :global(:not(.shot, .unseen)) {
      padding-inline: 0.3rem;
      font-size: 0.8rem;
    }

    &[aria-current] {
      border-color: var(--brass);
      background: var(--brass-wash);

      @media (forced-colors: active) {
        border: 0.2rem solid Highlight;
      }
    }
  }

  .shot {
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  small {
    min-width: 2ch;
    color: var(--ink-soft);
    font-weight: 400;
    text-align: right;
  }

  /* A ring for a miss, a dot for a hit and a diamond for a sinking. */
  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1px solid var(--spent-foam);
    border-radius: 50%;
    forced-color-adjust: none;
  }

  :is(.hit, .sunk) i {
    border-color: var(--fire);
    background: var(--fire);
  }

  .sunk i {
    border-radius: 0;
    rotate: 45deg;
  }

  .shot > :global(svg) {
    flex: none;
    margin-inline: -0.2rem;
  }

  :is(.hit, .sunk) > :global(svg) {
    color: var(--fire);
  }

  .none {
    grid-column: 1 / -1;
    padding: var(--space-2);
    text-align: center;
  }

  @media (forced-colors: active) {
    i {
      --spent-foam: CanvasText;
      --fire: Highlight;
    }
  }
</style>
