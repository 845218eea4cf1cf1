<!-- @component A few figures as bars from zero. The first is the player's own. -->
<script lang="ts">
  interface Bar {
    readonly label: string;
    readonly value: number;
    readonly figure: string;
  }

  const { bars }: { bars: readonly Bar[] } = $props();
  const longest = $derived(Math.max(...bars.map(({ value }) => value)));
</script>

<dl>
  {#each bars as { label, value, figure } (label)}
    <dt>{label}</dt>
    <dd><i style:--share={value / longest}></i>{figure}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 0 var(--space-3);
    align-items: center;
  }

  dd {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font: 700 1.15em var(--font-display);
    white-space: nowrap;
  }

  i {
    width: calc(var(--share) * (100% - 3.5em));
    border-top: 0.7em solid var(--series-second);
    transform-origin: left;
    animation: grow var(--phase-impact) var(--ease-out);
  }

  dd:first-of-type i {
    border-color: var(--series-first);
  }

  @keyframes grow {
    from {
      transform: scaleX(0);
    }
  }
</style>
