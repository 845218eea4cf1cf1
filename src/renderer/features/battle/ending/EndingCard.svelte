<!-- @component The frame of an ending: a card over the boards, which folds away to lie beside them. -->
<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import type { Snippet } from 'svelte';
  import type { View } from '../../../../core/game/view';
  import { translate } from '../../../../locales/translate';
  import { screenKey } from '../../../app/keys';
  import { focused } from '../../../ui/focus';
  import EndingScene from './EndingScene.svelte';

  interface Props {
    view: View;
    heading: string;
    result: string;
    won: boolean;
    /** The card is over the boards. */
    covering: boolean;
    tall?: boolean;
    /** Hides the content and the actions, until it is known what they are. */
    waiting?: boolean;
    onfold?: () => void;
    /** Above the heading of the open card. */
    crest?: Snippet;
    actions: Snippet;
    children: Snippet;
  }

  let {
    view,
    heading,
    result,
    won,
    covering = $bindable(),
    tall,
    waiting,
    onfold,
    crest,
    actions,
    children,
  }: Props = $props();

  /** A Chinese or Japanese character is as wide as two letters. */
  const longestWord = $derived(
    Math.max(...heading.split(' ').map((word) => word.replace(/\p{sc=Han}/gu, 'mm').length)),
  );

  /** Until the card has settled, a press that was meant to hurry the last shot only hurries it. */
  let arriving = $state(true);

  function onkeydowncapture(event: KeyboardEvent): void {
    if (arriving && screenKey(event) === 'Escape') event.preventDefault();
    arriving = false;
  }

  /** An animation of no length may send no `animationend`. */
  function settles(sheet: Element): void {
    const entrance = sheet.getAnimations().map(({ finished }) => finished);
    void Promise.allSettled(entrance).then(() => (arriving = false));
  }

  function fold(): void {
    covering = !covering;
    onfold?.();
  }
</script>

<svelte:window {onkeydowncapture} onpointerupcapture={() => (arriving = false)} />

<div
  class={['ending', covering ? 'card' : 'folded', { won, arriving, tall, waiting, crested: crest }]}
>
  <div class="sheet" {@attach settles}>
    <header style:--letters={longestWord}>
      {#if covering}<EndingScene {view} {won} />{@render crest?.()}{/if}
      <h2 tabindex="-1" {@attach focused}>{heading}</h2>
      <p>{result}</p>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
    <section class="scrolls" tabindex="0" aria-label={translate('ending.summary')}>
      {@render children()}
    </section>
    <footer>
      <button class="quiet fold" onclick={fold}>
        {#if covering}<Grid />{:else}<Award />{/if}
        {translate(covering ? 'ending.boards' : 'ending.result')}
      </button>
      {@render actions()}
    </footer>
  </div>
</div>

<style>
  .ending,
  .sheet,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }

  header {
    container-type: inline-size;
    overflow-wrap: anywhere;

    p {
      font-weight: 600;
    }
  }

  h2 {
    /* A long word is made smaller, so that it is not broken. */
    font-size: min(var(--result-size), 140cqw / var(--letters));
    line-height: 1.3;

    &:focus-visible {
      text-decoration: none;
    }
  }

  .won h2 {
    color: var(--brass);
  }

  section {
    grid-auto-rows: max-content;
    overflow: hidden auto;
    line-height: 1.25;
    outline-offset: -0.15rem;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
  }

  .folded {
    --result-size: 2rem;

    .sheet {
      grid-template-rows: auto minmax(0, 1fr) auto;
      gap: var(--space-2);
    }

    section {
      gap: var(--space-2);
      font-size: 0.95rem;
    }

    footer {
      gap: var(--space-1);
    }

    :global(button) {
      flex: 1 1 auto;
      padding-inline: var(--space-2);
    }

    footer :global(button) {
      flex-basis: 40%;
    }
  }

  /* The screen's tools stay within reach above the card. */
  :global(main:has(.ending)) {
    anchor-name: --battle;
  }

  .card {
    --result-size: 5.5rem;
    --gap: clamp(0.5rem, 100vh / 12 - 1.9rem, 1.4rem);

    position: fixed;
    inset: anchor(--battle top) 0 0;
    z-index: 2;
    grid-template: minmax(0, 33rem) / minmax(0, 62rem);
    place-content: center;
    padding: var(--gap);
    background: color-mix(in srgb, var(--table) 72%, transparent);

    .sheet {
      grid-template: minmax(0, 1fr) auto / minmax(0, 9fr) minmax(0, 11fr);
      overflow: hidden;
      border: 1px solid var(--rule);
      border-radius: calc(2 * var(--radius));
      background: var(--panel);
      box-shadow: 0 1rem 3rem var(--shadow);
    }

    &.tall {
      grid-template-rows: minmax(0, 38rem);
    }

    &.won .sheet {
      border-color: var(--brass-face-deep);
    }

    header {
      position: relative;
      isolation: isolate;
      padding: calc(1.5 * var(--gap)) var(--space-5);
      text-align: center;

      p {
        font-size: 1.2rem;
      }
    }

    section {
      gap: var(--gap);
      align-content: safe center;
      padding: var(--gap) calc(var(--gap) + var(--space-2));
    }

    footer {
      grid-column: 1 / -1;
      gap: var(--space-1) var(--space-2);
      justify-content: end;
      padding: calc(0.7 * var(--gap)) var(--gap);
      border-top: 1px solid var(--rule);
      text-align: right;
    }

    .fold {
      margin-right: auto;
    }

    /* Zoomed in, the card is one column that scrolls. */
    @media (width < 700px) {
      --result-size: 3rem;

      .sheet {
        grid-template: repeat(3, max-content) / minmax(0, 1fr);
        overflow-y: auto;
      }

      header > :global(svg) {
        display: none;
      }
    }
  }

  /* Under a crest, a heading of two words keeps to about one line. */
  .crested h2 {
    font-size: min(var(--result-size), 9.5cqw);
  }

  .card.waiting :is(section, footer) {
    opacity: 0;
    pointer-events: none;
  }

  .arriving .sheet {
    pointer-events: none;
    animation: arrive calc(var(--phase-sink) / 3) var(--ease-out);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateY(1.5rem) scale(0.94);
    }
  }
</style>
