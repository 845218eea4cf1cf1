<script lang="ts">
  import Alert from '../components/Alert.svelte';
  import CommandLine from '../components/CommandLine.svelte';
  import { plural } from '../format';
  import type { Shipyard } from './shipyard.svelte';

  const { yard }: { yard: Shipyard } = $props();
  const id = $props.id();
  let line = $state<{ focus(): void }>();

  export function focus(): void {
    line?.focus();
  }
</script>

<div>
  <p role="status">
    <span class="unseen">{yard.report}</span>
    <span {id}>
      {#if yard.next}
        Place the <strong>{yard.next.name}</strong> ({plural(yard.next.length, 'cell')}).
      {:else}
        All ships are placed. Clear to type your own.
      {/if}
    </span>
  </p>
  <CommandLine
    bind:this={line}
    label="Position"
    placeholder={yard.next && `e.g. ${yard.next.length === 1 ? 'B2' : 'B2 across'}`}
    aria-describedby={id}
    onenter={(text) => yard.enter(text)}
  />
  <Alert notice={yard.notice} />
</div>

<style>
  div {
    display: grid;
    grid-template-rows: auto auto minmax(2.3rem, auto);
    gap: var(--space-2);
  }
</style>
