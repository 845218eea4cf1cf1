<script lang="ts" module>
  import type { Component } from 'svelte';

  /** The scene costs more to load and draw than the whole menu, so it waits for the first paint. */
  let TitleScene = $state.raw<Component>();
  new PerformanceObserver((paints, observer) => {
    if (paints.getEntriesByName('first-contentful-paint').length === 0) return;
    observer.disconnect();
    void import('../../art/TitleScene.svelte').then((scene) => (TitleScene = scene.default));
  }).observe({ type: 'paint', buffered: true });
</script>

<script lang="ts">
  import type { SavedGame } from '../../../contract/play';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { navigation } from '../../app/navigation.svelte';
  import { focused } from '../../ui/focus';
  import { toast } from '../../ui/notice.svelte';
  import type Card from '../resume/GameCard.svelte';

  /** The card draws a board, so it is loaded only if there is a game to show. */
  async function findLatest(): Promise<(SavedGame & { GameCard: typeof Card }) | undefined> {
    const game = toast.unwrap(await api.unfinishedGames({ limit: 1 }))?.[0];
    return game && { ...game, GameCard: (await import('../resume/GameCard.svelte')).default };
  }

  /** On a low screen the buttons stand in two columns, and the latest game's is always to their right. */
  function beside(from: Element, way: 1 | -1): Element | undefined {
    const here = from.getBoundingClientRect();
    const places = [...document.querySelectorAll('main button')].map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { button, across: (x - here.x) * way, distance: Math.hypot(x - here.x, y - here.y) };
    });
    return places.filter(({ across }) => across > 0).sort((a, b) => a.distance - b.distance)[0]
      ?.button;
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (!(target instanceof HTMLButtonElement)) return;
    const { nextElementSibling: next, previousElementSibling: previous } = target;
    const neighbour = {
      ArrowDown: next,
      ArrowUp: previous,
      ArrowRight: beside(target, 1),
      ArrowLeft: beside(target, -1),
    }[key];
    if (neighbour instanceof HTMLElement) neighbour.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (its buttons take the keys) -->
<main {onkeydown}>
  {#if TitleScene}<TitleScene />{/if}
  <div class="masthead">
    <div>
      <h1 tabindex="-1">{translate('app.name')}</h1>
      <p class="eyebrow">{translate('menu.tagline')}</p>
    </div>
    <nav aria-label={translate('menu.main')}>
      <button
        class="primary"
        onclick={() => navigation.go({ screen: 'new-game' })}
        {@attach focused}
      >
        {translate('menu.new-game')}
      </button>
      <button onclick={() => navigation.go({ screen: 'resume' })}>
        {translate('menu.resume')}
      </button>
      <button onclick={() => navigation.go({ screen: 'friends' })}>
        {translate('menu.friends')}
      </button>
      <button onclick={() => navigation.go({ screen: 'daily' })}>{translate('menu.daily')}</button>
      <button onclick={() => navigation.go({ screen: 'training' })}>
        {translate('menu.training')}
      </button>
      <button onclick={() => navigation.go({ screen: 'statistics' })}>
        {translate('menu.statistics')}
      </button>
      <button onclick={() => (navigation.helpOpen = true)}>
        {translate('menu.how-to-play')}
      </button>
      <button onclick={() => (navigation.dialog = 'settings')}>{translate('menu.settings')}</button>
      <button onclick={() => api.quit()}>{translate('menu.quit')}</button>
    </nav>
  </div>
  {#await findLatest() then latest}
    {#if latest?.view.ok}
      {const { id, playedAt, GameCard } = $derived(latest)}
      <div class="latest">
        <GameCard view={latest.view.value} {playedAt}>
          <button class="primary" onclick={() => navigation.openGame(id)}>
            {translate('action.continue')}
          </button>
        </GameCard>
      </div>
    {/if}
  {/await}
</main>

<style>
  main {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
    align-items: center;
    justify-content: space-between;
    height: 100%;
    padding: var(--space-5) var(--space-5) var(--space-5) 6vw;
    overflow: hidden auto;
  }

  .masthead,
  .latest {
    position: relative;
  }

  .masthead {
    anchor-name: --before-toast;
  }

  h1 {
    color: var(--brass);
    font-size: 4.2rem;
    letter-spacing: -0.01em;
    line-height: 1.25;
  }

  .eyebrow {
    padding-top: var(--space-3);
    border-top: 0.25rem double var(--brass);
    font-size: 0.9rem;
    letter-spacing: 0.19em;
  }

  nav {
    display: grid;
    gap: var(--space-2);
    width: 16rem;
    margin-top: var(--space-5);
  }

  nav button {
    justify-content: start;
    min-height: 2.6rem;
    padding-left: var(--space-5);
    font: 700 1.1rem var(--font-display);
  }

  .latest {
    align-self: end;
    max-width: 30rem;
    box-shadow: 0 0.5rem 2rem var(--shadow);
  }

  @media (width >= 760px) and (360px <= height < 600px) {
    main {
      flex-wrap: nowrap;
      gap: min(var(--space-5), 1.5vw);
      padding: var(--space-3) min(var(--space-5), 1.5vw) var(--space-3)
        clamp(1rem, 20vw - 9rem, 6vw);
    }

    .masthead {
      flex: none;
    }

    .latest {
      min-width: 0;
    }

    nav {
      grid-auto-flow: column;
      grid-template: repeat(5, auto) / 1fr 1fr;
      width: auto;
    }

    nav button {
      padding-left: var(--space-4);
    }

    nav .primary {
      grid-area: 1 / 1 / auto / -1;
    }
  }

  @media (width < 760px), (height < 360px) {
    h1 {
      font-size: 3rem;
    }

    nav {
      margin-top: var(--space-4);
    }
  }

  @media (forced-colors: active) {
    .eyebrow {
      border-top: 0;
    }
  }
</style>
