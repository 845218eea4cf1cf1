<!-- @component A run of answers, oldest first: a disc for a right one, a ring for a wrong one. `--dot` is their size. -->
<script lang="ts">
  const { results }: { results: readonly boolean[] } = $props();
</script>

<span aria-hidden="true">
  {#each results as solved, index (index)}<i class={{ solved }}></i>{/each}
</span>

<style>
  span {
    --size: var(--dot, 0.45rem);

    display: flex;
    flex: none;
    gap: calc(var(--size) / 4);
  }

  i {
    margin-block: 0.15rem;
    width: var(--size);
    height: var(--size);
    border: 1px solid var(--bad);
    border-radius: 50%;
  }

  .solved {
    border: calc(var(--size) / 2) solid var(--good);
    background: var(--good);
  }
</style>
