<!-- @component The frame of every screen but the menu: a way back, a title and room for tools. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { onMount, type Snippet } from 'svelte';
  import { commandFor } from '../../contract/commands';
  import { translate } from '../../locales/translate';
  import Backdrop from '../art/Backdrop.svelte';
  import { announce } from '../ui/announcer';
  import { getExit } from './exit';
  import { screenKey } from './keys';

  interface Props {
    title: string;
    /** `null` leaves the button out, for a screen that has its own. */
    back?: { label: string; go: () => void } | null;
    /** Called on Escape; by default it goes back. */
    onescape?: () => void;
    /** A page is a centred column that scrolls; otherwise the content fills the window. */
    page?: boolean;
    /** A short note beside the way back. */
    tag?: string;
    /** Announced in place of the title, when the screen opens and when a dialog closes. */
    spokenSummary?: () => string;
    tools?: Snippet;
    children: Snippet;
  }

  const { toMenu } = getExit();
  const {
    title,
    back = toMenu && { label: translate('action.menu'), go: toMenu },
    onescape = back?.go ?? toMenu,
    page = false,
    tag,
    spokenSummary,
    tools,
    children,
  }: Props = $props();

  function onkeydown(event: KeyboardEvent): void {
    if (commandFor('anywhere', screenKey(event)) === 'back') onescape?.();
  }

  function announceScreen(): void {
    if (spokenSummary) announce(spokenSummary());
    // A heading that has the focus is read anyway.
    else if (!document.activeElement?.matches('h1'))
      announce(translate('spoken.place', { place: title }));
  }

  onMount(() => {
    const settled = setTimeout(announceScreen);
    return () => clearTimeout(settled);
  });
</script>

<svelte:window {onkeydown} onclosecapture={() => spokenSummary && announceScreen()} />

<div class="screen">
  {#if page}<Backdrop />{/if}
  <header>
    <div class="row">
      {#if back}<button class="quiet" onclick={back.go}><ChevronLeft />{back.label}</button>{/if}
      {#if tag}<span class="eyebrow">{tag}</span>{/if}
    </div>
    <h1 tabindex="-1">{title}</h1>
    <div class="tools">{@render tools?.()}</div>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a page must scroll by keyboard) -->
  <main class={{ page }} tabindex={page ? 0 : undefined} aria-label={title}>
    {@render children()}
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    background: radial-gradient(ellipse 70% 75% at 50% 42%, var(--table-glow), var(--table));
  }

  header {
    position: relative;
    display: grid;
    grid-template-columns: minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--rule);
    background: var(--table);
  }

  .eyebrow {
    max-width: 14rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .eyebrow:first-child {
    margin-left: var(--space-4);
  }

  h1 {
    display: -webkit-box;
    /* Room for the tails of letters. */
    margin-bottom: -0.1em;
    padding-bottom: 0.1em;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* At this size a title of two lines is no taller than the buttons beside it. */
  @media (width < 1100px), (height < 500px) {
    h1 {
      font-size: 1rem;
    }
  }

  .tools {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
  }

  main {
    position: relative;
    overflow: hidden auto;
    outline-offset: -0.15rem;
  }

  .page {
    padding: var(--space-5) max(var(--space-5), 50% - 33rem);
    /* Clear of a row of buttons that stays at the foot. */
    scroll-padding-bottom: 4.5rem;
  }

  @media (width < 760px), (height < 500px) {
    /* When zoomed in, a second row of tools would leave no room for the board. */
    header {
      grid-template-columns: auto minmax(0, 1fr) auto;
      gap: var(--space-1);
      padding-inline: var(--space-1);
    }

    header :global(button.quiet) {
      gap: var(--space-1);
      padding-inline: var(--space-2);
    }
  }
</style>
