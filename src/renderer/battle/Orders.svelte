<!-- @component The latest message, typed out, and the box for typing a shot. -->
<script lang="ts">
  import { parseCell } from '../../main/engine/coordinates';
  import Alert from '../components/Alert.svelte';
  import { focused } from '../keys';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const id = $props.id();
  const ticker = $derived(battle.theatre.ticker);
  let text = $state('');
  let input = $state<HTMLInputElement>();

  export function focus(): void {
    input?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const cell = battle.notice.take(parseCell(battle.view.rules, text));
    if (cell !== undefined && battle.fire([cell])) text = '';
    focus();
  }

  function retry(): void {
    battle.notice.clear();
    focus();
    void battle.exchange();
  }
</script>

<div class="orders">
  <p class="ticker {ticker?.tone}" aria-hidden="true">
    {ticker?.text ?? 'Choose a cell and open fire.'}
  </p>
  <form {onsubmit}>
    <label class="eyebrow" for={id}>Target</label>
    <input
      bind:this={input}
      bind:value={text}
      {id}
      type="text"
      autocomplete="off"
      maxlength="200"
      {@attach focused}
    />
    {#if battle.stalled}
      <button class="primary" type="button" onclick={retry}>Try again</button>
    {:else}
      <button class="primary">Fire</button>
    {/if}
    <Alert notice={battle.notice} />
  </form>
</div>

<style>
  .orders {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: center;
  }

  .ticker {
    height: 1.9rem;
    overflow: hidden;
    font: 700 1.3rem / 1.9rem var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .hit,
  .sunk {
    color: var(--fire-ink);
  }

  form {
    display: grid;
    grid-template-columns: auto 5.5rem auto 1fr;
    gap: var(--space-2);
    align-items: center;
  }

  input {
    font-weight: 600;
    text-transform: uppercase;
  }
</style>
