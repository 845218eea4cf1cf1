<!-- @component Sizes two boards and a console to the window, with no scrolling where they can fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Leaves a second line under each board, for a salvo's cells. */
    salvo: boolean;
    /** Gives the log a fixed height, so that nothing above it moves as figures arrive. */
    ended: boolean;
    /** Leaves room in a low console for a line about the friend. */
    remote: boolean;
    /** The two boards. */
    pair: Snippet;
    /** What fills the console, before its log. */
    children: Snippet;
    log: Snippet;
  }

  const { salvo, ended, remote, pair, children, log }: Props = $props();
</script>

<div class={['battle', { salvo, ended, remote }]}>
  {@render pair()}
  <div class="console panel">
    <div class="parts">
      <div class="controls">{@render children()}</div>
      {@render log()}
    </div>
  </div>
</div>

<style>
  .battle {
    --console-height: 10rem;
    --title-height: clamp(1.7rem, 4.4vh, 2.4rem);
    --line: clamp(1.5rem, 4.4vh, 2.4rem);
    --report-height: var(--line);
    /* The tallest that a board can be, between its title and its lists. */
    --tallest: calc(100vh - 6.4rem - var(--title-height) - var(--report-height));

    position: relative;
    display: grid;
    grid-template-columns: repeat(2, min(50vw - 10.25rem, var(--tallest))) minmax(0, 23rem);
    column-gap: var(--space-2);
    place-content: center;
    min-height: 100%;
    padding: 0 var(--space-3) 0 var(--space-1);
  }

  .remote {
    --console-height: 12.5rem;
  }

  /* Under a narrow board a result may take two lines. */
  @media (760px <= width < 940px) {
    .battle {
      --line: 2.2rem;
    }
  }

  @media (height >= 450px) {
    .salvo {
      --report-height: calc(var(--line) + 1rem);
    }
  }

  .console {
    container: console / size;
    margin: var(--space-2) 0 var(--space-2) var(--space-2);
    padding: var(--space-3);
  }

  .parts {
    display: grid;
    grid-template: minmax(0, auto) minmax(2.5rem, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  @container console (width < 30rem) {
    .ended .parts {
      grid-template-rows: minmax(0, 1fr) max(3.7rem, 100cqh - 33rem);
    }
  }

  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
  }

  /* A narrow window spends less on margins, and gives the console all of its height. */
  @media (aspect-ratio >= 3/2) and (760px <= width < 940px) and (height >= 360px) {
    .battle {
      grid-template-columns: repeat(2, min(50vw - 9.3rem, var(--tallest))) minmax(0, 23rem);
      column-gap: var(--space-1);
      align-content: stretch;
      align-items: center;
      padding-inline: 0 var(--space-1);
    }

    .console {
      align-self: stretch;
      margin-left: 0;
      padding: var(--space-2);
    }
  }

  /* A squarer window has height to spare, so the console lies under the boards. */
  @media (aspect-ratio < 3/2) and (width >= 760px) {
    .battle {
      grid-template-columns: repeat(
        2,
        min(50vw - 1.5rem, var(--tallest) - var(--console-height) - 1rem)
      );
      column-gap: var(--space-3);
      padding: 0 1.4rem 0 0;
    }

    .console {
      grid-column: 1 / -1;
      height: var(--console-height);
      margin-left: 1.4rem;
      padding-block: var(--space-2);
    }

    .parts {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 26%;
      gap: var(--space-4);
    }

    .controls {
      grid-template: minmax(0, 1fr) / none;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: var(--space-5);
    }
  }

  /* Zoomed in, the boards stack, and the console stays in sight beside them. */
  @media (width < 760px), (height < 360px) {
    .battle {
      grid-template-columns: min(100vw - 17rem, 100vh - 5.4rem) minmax(0, 22rem);
      padding: 0 var(--space-2);
    }

    .console {
      position: sticky;
      top: var(--space-2);
      grid-area: 1 / 2 / span 2;
      height: calc(100vh - 4rem);
      margin: var(--space-2) 0 0;
      padding: var(--space-2);
      overflow-y: auto;
    }

    .parts,
    .ended .parts {
      grid-template-rows: max-content minmax(2.5rem, 1fr);
    }
  }
</style>
