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
    --square: clamp(0.6rem, 2.1vh, 0.95rem);

    display: grid;
    grid-template-columns: repeat(auto-fill, var(--square));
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
    border: calc(var(--square) / 5) solid var(--flame-deep);
    background: var(--fire-core);
  }
</style>
