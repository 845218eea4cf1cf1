<!-- @component The latest message, typed out, and the box for typing a shot. -->
<script lang="ts">
  import { plural } from '../../../locales/format';
  import Legend from '../../board/odds/Legend.svelte';
  import Alert from '../../ui/Alert.svelte';
  import CommandLine from '../../ui/CoordinateBox.svelte';
  import type { Battle } from './battle.svelte';

  const { battle }: { battle: Battle } = $props();
  const ticker = $derived(battle.animator.ticker);
  const salvo = $derived(battle.view.rules.turn === 'salvo');
  const left = $derived(battle.due - battle.marked.length);
  let line = $state<{ focus(): void }>();

  export function focus(): void {
    line?.focus();
  }

  function retry(): void {
    focus();
    void battle.retry();
  }
</script>

<div class="orders">
  <div class="headline">
    <div role="status">
      {#if battle.hint}<Legend map={battle.hint} rules={battle.view.rules} />{/if}
    </div>
    {#if !battle.hint}
      <p class={['ticker', ticker?.tone]} aria-hidden="true">
        {ticker?.text ?? (salvo ? 'Mark your targets, then fire.' : 'Choose a cell and open fire.')}
      </p>
    {/if}
  </div>
  <CommandLine
    bind:this={line}
    label="Target"
    size={salvo ? 14 : 4}
    onenter={(text) => battle.enter(text)}
  >
    {#if battle.stalled}
      <button class="primary" type="button" onclick={retry}>Try again</button>
    {:else}
      <button class="primary">{salvo ? 'Fire salvo' : 'Fire'}</button>
    {/if}
  </CommandLine>
  <div>
    {#if salvo}
      <p role="status" class={{ unseen: battle.notice.current }}>
        {left < 0
          ? `${-left} too many marked`
          : `${left} of ${plural(battle.due, 'shot')} left to mark`}
      </p>
    {/if}
    <Alert notice={battle.notice} />
  </div>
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
    grid-template-columns: minmax(0, 1fr);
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

  @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
    .orders {
      grid-template-columns: minmax(0, 1fr);
    }

    .headline {
      min-height: 2.7rem;
    }

    .ticker {
      height: 2.6rem;
      font-size: 1.05rem;
      line-height: 1.3rem;
      white-space: normal;
    }
  }
</style>
