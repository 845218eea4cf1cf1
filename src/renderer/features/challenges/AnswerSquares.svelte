<!-- @component A game's answers in order, as they are shared. The score beside it says as much in words. -->
<script lang="ts">
  import type { DailyStatus } from '../../../contract/challenges';

  const { answers }: Pick<DailyStatus, 'answers'> = $props();
</script>

<div aria-hidden="true">
  {#each answers as answer, index (index)}<span class={answer}></span>{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(25, minmax(0, 0.95rem));
    gap: 0.15rem;
  }

  span {
    aspect-ratio: 1;
    border-radius: 15%;
    forced-color-adjust: none;
  }

  .miss {
    background: var(--spent-foam);
    opacity: 0.5;
    scale: 0.6;
  }

  .hit {
    background: var(--fire);
  }

  .sunk {
    border: 0.2rem solid var(--flame-deep);
    background: var(--fire-core);
  }
</style>
