<script lang="ts" module>
  /** The scene and the cards cost more to load and draw than the rest, so they wait for the first paint. */
  const painted = new Promise<void>((resolve) =>
    new PerformanceObserver((paints, observer) => {
      if (paints.getEntriesByName('first-contentful-paint').length === 0) return;
      observer.disconnect();
      resolve();
    }).observe({ type: 'paint', buffered: true }),
  );

  let TitleScene = $state.raw<Component>();
  void painted.then(async () => {
    TitleScene = (await import('../../art/TitleScene.svelte')).default;
  });
</script>

<script lang="ts">
  import { tick, type Component } from 'svelte';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { focused } from '../../ui/focus';
  import type { Live } from './live';

  const PLACES: readonly [Label, () => unknown][] = [
    ['menu.resume', () => navigation.go({ screen: 'resume' })],
    ['menu.friends', () => navigation.go({ screen: 'friends' })],
    ['menu.daily', () => navigation.go({ screen: 'daily' })],
    ['puzzles.title', () => navigation.go({ screen: 'puzzles' })],
    ['menu.training', () => navigation.go({ screen: 'training' })],
    ['menu.statistics', () => navigation.go({ screen: 'statistics' })],
    ['menu.how-to-play', () => (navigation.helpOpen = true)],
    ['menu.settings', () => (navigation.dialog = 'settings')],
    ['menu.quit', () => api.quit()],
  ];

  let live = $state.raw<Live>();
  let newGame = $state<HTMLElement>();
  /** The main action, where that is not New game. */
  let leading = $state<HTMLElement>();

  async function refresh(): Promise<void> {
    await painted;
    const first = !live;
    live = await (await import('./live')).readLive();
    await tick();
    if (first && document.activeElement === newGame) leading?.focus();
  }

  async function learn(): Promise<void> {
    await (await import('../voyage/guided')).startGuidedBattle();
  }

  const STEPS: Partial<Record<string, number>> = {
    ArrowDown: 1,
    ArrowRight: 1,
    ArrowUp: -1,
    ArrowLeft: -1,
  };

  function onkeydown({ key, target }: KeyboardEvent): void {
    const step = STEPS[key];
    if (!step || !(target instanceof HTMLButtonElement)) return;
    const buttons = [...document.querySelectorAll<HTMLElement>('main button')];
    buttons[buttons.indexOf(target) + step]?.focus();
  }

  $effect(() => api.on('historyChanged', () => void refresh()));
  void refresh();
</script>

<!-- The window may have been left open overnight. -->
<svelte:window onfocus={() => live && refresh()} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its buttons take the keys) -->
<main {onkeydown}>
  {#if TitleScene}<TitleScene />{/if}
  <div class="masthead">
    <div class="name">
      <h1 tabindex="-1">{translate('app.name')}</h1>
      <p class="eyebrow">{translate('menu.tagline')}</p>
    </div>
    <div class="lead">
      {#if live?.latest}
        {const { GameCard, view, playedAt } = $derived(live.latest)}
        <GameCard {view} {playedAt}>
          <button
            bind:this={leading}
            class="large primary"
            onclick={() => navigation.openGame(view.id)}
          >
            {translate('action.continue')}
          </button>
        </GameCard>
      {:else if live?.record}
        <live.NextOpponent opponents={live.record.opponents} newcomer={live.newcomer} />
        {#if live.newcomer}
          <button bind:this={leading} class="large primary learn" onclick={learn}>
            {translate('voyage.guided')}
          </button>
        {/if}
      {/if}
    </div>
    <button
      bind:this={newGame}
      class={['large', { primary: !leading }]}
      onclick={() => navigation.go({ screen: 'new-game' })}
      {@attach focused}
    >
      {translate('menu.new-game')}
    </button>
  </div>
  {#if live}<live.Cards {...live} />{/if}
  <nav aria-label={translate('menu.main')}>
    {#each PLACES as [label, go] (label)}
      <button class="quiet" onclick={go}>{translate(label)}</button>
    {/each}
  </nav>
</main>

<style>
  main {
    --margin: clamp(1rem, 12vw - 5rem, 6vw);

    position: relative;
    display: grid;
    grid-template: 1fr auto / auto minmax(0, 1fr);
    height: 100%;
    overflow: hidden auto;
  }

  .masthead {
    position: relative;
    display: grid;
    grid-template-columns: 30rem;
    gap: var(--space-4);
    align-self: center;
    justify-items: start;
    padding: var(--space-2) 0 var(--space-2) var(--margin);
  }

  .name {
    anchor-name: --before-toast;
  }

  h1 {
    color: var(--brass);
    font-size: 4.8rem;
    letter-spacing: -0.01em;
    line-height: 1.25;
  }

  .eyebrow {
    padding-top: var(--space-3);
    border-top: 0.25rem double var(--brass);
    font-size: 0.9rem;
    letter-spacing: 0.19em;
  }

  /* Its height is reserved, so that nothing moves when it is filled. */
  .lead {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    align-content: end;
    width: 100%;
    min-height: 13.5rem;

    > :global(article) {
      box-shadow: 0 0.5rem 2rem var(--shadow);
    }
  }

  .large {
    min-width: 17rem;
    min-height: 3.6rem;
    font: 700 1.5rem var(--font-display);
  }

  .learn {
    justify-self: start;
  }

  .lead .large:not(.learn) {
    flex: 1;
    min-width: 0;
    min-height: 3rem;
  }

  nav {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: 2 / 1 / 3 / 3;
    padding: var(--space-1) calc(var(--margin) - var(--space-3));
    border-top: 1px solid var(--rule);
    background: var(--table);

    /* The places to go are on the left, and the app's own buttons on the right. */
    button:nth-last-child(3) {
      margin-left: auto;
    }
  }

  @media (height < 600px) {
    .masthead {
      gap: var(--space-2);
    }

    h1 {
      font-size: clamp(2.8rem, 11vh, 4.2rem);
    }

    .eyebrow {
      padding-top: var(--space-1);
    }

    .lead {
      min-height: 12rem;
    }

    .large,
    .lead .large:not(.learn) {
      min-height: 2.7rem;
      font-size: 1.25rem;
    }
  }

  @media (width < 1000px) {
    nav button {
      min-height: 2rem;
      padding-inline: 0.35rem;
      font-size: 0.92rem;
    }
  }

  /* Zoomed in, it is one column that scrolls. */
  @media (width < 760px), (height < 360px) {
    main {
      display: block;
    }

    .masthead {
      grid-template-columns: minmax(0, 30rem);
      padding-right: var(--margin);
    }

    h1 {
      font-size: 2.8rem;
    }

    .lead {
      order: 1;
    }

    nav button:nth-last-child(3) {
      margin: 0;
    }
  }

  @media (forced-colors: active) {
    .eyebrow {
      border-top: 0;
    }
  }
</style>
