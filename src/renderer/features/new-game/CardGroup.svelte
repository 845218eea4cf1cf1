<!-- @component Cards under a title. Given too little height, the cards scroll and the title stays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } =
    $props();
  const id = $props.id();

  function keepChosenInSight(cards: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (cards.scrollHeight > cards.clientHeight)
        cards.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(cards);
    return () => observer.disconnect();
  }
</script>

<div class="group" role="group" aria-labelledby={id}>
  <span {id} class="eyebrow">{title}</span>
  <div class="cards" {@attach keepChosenInSight}>{@render children()}</div>
  <div class="row">{@render tools?.()}</div>
</div>

<style>
  .group {
    display: grid;
    grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr);
    align-items: end;
  }

  .row {
    grid-area: 1 / 2;
    justify-content: end;
  }

  /* The padding leaves room for a focus ring. */
  .cards {
    display: grid;
    grid-area: 2 / 1 / 3 / 3;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
    align-self: stretch;
    margin: var(--space-1) -0.35rem -0.35rem;
    padding: 0.35rem;
    overflow-y: auto;
    scroll-padding: 0.35rem;
    scrollbar-width: thin;
  }

  @media (height < 600px) {
    .cards {
      gap: var(--space-1) var(--space-2);
      margin-top: 0.1rem;
    }
  }
</style>
