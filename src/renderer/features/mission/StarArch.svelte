<!-- @component Three large stars. One that is lit while it watches arrives with a flourish. -->
<script lang="ts">
  import Star from '../../art/Star.svelte';

  const { lit, flourish }: { lit: readonly boolean[]; flourish: boolean } = $props();
</script>

<div class="arch">
  {#each lit as shines, index (index)}
    <span>
      <Star lit={false} />
      {#if shines}<span class={{ flourish }}><Star lit /></span>{/if}
    </span>
  {/each}
</div>

<style>
  .arch {
    display: flex;
    justify-content: center;
    align-items: end;
    font-size: min(22cqw, 13vh);

    > :first-child {
      rotate: -12deg;
    }

    > :nth-child(2) {
      margin-bottom: 0.1em;
      font-size: 1.3em;
    }

    > :last-child {
      rotate: 12deg;
    }
  }

  span {
    display: grid;

    > :global(*) {
      grid-area: 1 / 1;
    }
  }

  .flourish {
    animation: land var(--phase-glide) var(--ease-out);

    &::before {
      content: '';
      grid-area: 1 / 1;
      border: 0.05em solid var(--fire-core);
      border-radius: 50%;
      opacity: 0;
      animation: ring var(--phase-impact) var(--ease-out);
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      transform: rotate(-70deg) scale(2.6);
    }
  }

  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      transform: scale(2.2);
    }
  }
</style>
