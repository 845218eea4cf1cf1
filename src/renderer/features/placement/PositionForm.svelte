<script lang="ts">
  import { plural } from '../../../locales/format';
  import Alert from '../../ui/Alert.svelte';
  import CommandLine from '../../ui/CoordinateBox.svelte';
  import type { Shipyard } from './fleet-editor.svelte';

  /** `onready` is called for Enter on an empty box once every ship is placed. */
  const { yard, onready }: { yard: Shipyard; onready: () => void } = $props();
  const id = $props.id();
  let line = $state<{ focus(): void }>();

  export function focus(): void {
    line?.focus();
  }

  function onenter(text: string): boolean {
    if (yard.next || text.trim() !== '') return yard.enter(text);
    onready();
    return true;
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
    {onenter}
  />
  <Alert notice={yard.notice} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: auto auto minmax(2.3rem, auto);
    gap: var(--space-2);
  }
</style>
