<!-- @component A run of answers, oldest first: a disc for a right one, a ring for a wrong one. -->
<script lang="ts">
  const { results }: { results: readonly boolean[] } = $props();
</script>

<span aria-hidden="true">
  {#each results as solved, index (index)}<i class={{ solved }}></i>{/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
    gap: 0.12rem;
  }

  i {
    width: 0.45rem;
    height: 0.45rem;
    border: 1px solid var(--bad);
    border-radius: 50%;
  }

  .solved {
    border: 0.225rem solid var(--good);
    background: var(--good);
  }
</style>
