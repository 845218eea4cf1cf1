<!-- @component The latest message, typed out, and the box for typing a shot. -->
<script lang="ts">
  import { parseCell } from '../../main/engine/coordinates';
  import Alert from '../components/Alert.svelte';
  import CommandLine from '../components/CommandLine.svelte';
  import Legend from '../odds/Legend.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const ticker = $derived(battle.theatre.ticker);
  let line = $state<{ focus(): void }>();

  export function focus(): void {
    line?.focus();
  }

  function onenter(text: string): boolean {
    const cell = battle.notice.take(parseCell(battle.view.rules, text));
    return cell !== undefined && battle.fire([cell]);
  }

  function retry(): void {
    focus();
    battle.retry();
  }
</script>

<div class="orders">
  <div class="headline">
    <div role="status">
      {#if battle.hint}<Legend map={battle.hint} rules={battle.view.rules} />{/if}
    </div>
    {#if !battle.hint}
      <p class={['ticker', ticker?.tone]} aria-hidden="true">
        {ticker?.text ?? 'Choose a cell and open fire.'}
      </p>
    {/if}
  </div>
  <CommandLine bind:this={line} label="Target" size={4} {onenter}>
    {#if battle.stalled}
      <button class="primary" type="button" onclick={retry}>Try again</button>
    {:else}
      <button class="primary">Fire</button>
    {/if}
  </CommandLine>
  <Alert notice={battle.notice} />
</div>

<style>
  .orders {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
    align-content: center;
    align-items: center;
  }

  .headline {
    display: grid;
    grid-column: 1 / -1;
    align-content: center;
    min-height: 1.9rem;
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

  @media (width < 760px), (height < 500px) {
    .orders {
      grid-template-columns: minmax(0, 1fr);
    }

    .ticker {
      height: 2.6rem;
      font-size: 1.05rem;
      line-height: 1.3rem;
      white-space: normal;
    }
  }
</style>
