<script lang="ts">
  import Alert from '../components/Alert.svelte';
  import { plural } from '../format';
  import { focused } from '../keys';
  import type { Shipyard } from './shipyard.svelte';

  const { yard }: { yard: Shipyard } = $props();
  const id = $props.id();
  let text = $state('');
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (yard.enter(text)) text = '';
  }
</script>

<form {onsubmit}>
  <p role="status">
    <span class="unseen">{yard.report}</span>
    <span id="{id}-prompt">
      {#if yard.next}
        Place the <strong>{yard.next.name}</strong> ({plural(yard.next.length, 'cell')}).
      {:else}
        All ships are placed. Clear to type your own.
      {/if}
    </span>
  </p>
  <div>
    <label class="eyebrow" for={id}>Position</label>
    <input
      bind:this={input}
      bind:value={text}
      {id}
      type="text"
      autocomplete="off"
      maxlength="200"
      placeholder={yard.next && `e.g. ${yard.next.length === 1 ? 'B2' : 'B2 across'}`}
      aria-describedby="{id}-prompt"
      {@attach focused}
    />
  </div>
  <Alert notice={yard.notice} />
</form>

<style>
  form {
    display: grid;
    grid-template-rows: auto auto minmax(2.3rem, auto);
    gap: var(--space-2);
  }

  div {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-3);
    align-items: center;
  }
</style>
