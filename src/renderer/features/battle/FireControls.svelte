<!-- @component The latest message, typed out, and the box for typing a shot. -->
<script lang="ts">
  import { say } from '../../../locales/say';
  import Legend from '../../board/odds/Legend.svelte';
  import Alert from '../../ui/Alert.svelte';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Battle } from './battle.svelte';
  import { tickerText } from './log-text';

  const { battle }: { battle: Battle } = $props();
  const ticker = $derived(battle.animator.ticker);
  const salvo = $derived(battle.view.rules.turn === 'salvo');
  const left = $derived(battle.due - battle.marked.length);
  let box = $state<{ focus(): void }>();

  export function focus(): void {
    box?.focus();
  }

  function retry(): void {
    focus();
    void battle.retry();
  }
</script>

<div class={['fire-controls', { salvo }]}>
  <div class="headline">
    <div role="status">
      {#if battle.hint}<Legend map={battle.hint} rules={battle.view.rules} />{/if}
    </div>
    {#if !battle.hint}
      <p class={['ticker', ticker?.entry.code]} aria-hidden="true">
        {ticker ? tickerText(ticker) : say(salvo ? 'battle.salvo-prompt' : 'battle.prompt')}
      </p>
    {/if}
  </div>
  <CoordinateBox
    bind:this={box}
    label={say('battle.target')}
    size={salvo ? 14 : 4}
    onenter={(text) => battle.enter(text)}
  >
    {#if battle.stalled}
      <button class="primary" type="button" onclick={retry}>{say('battle.try-again')}</button>
    {:else}
      <button class="primary">{say(salvo ? 'battle.fire-salvo' : 'battle.fire')}</button>
    {/if}
  </CoordinateBox>
  <div>
    {#if salvo}
      <p role="status" class={{ unseen: battle.notice.current }}>
        {left < 0
          ? say('battle.too-many-marked', { extra: -left })
          : say('battle.left-to-mark', { left, due: battle.due })}
      </p>
    {/if}
    <Alert notice={battle.notice} />
  </div>
</div>

<style>
  .fire-controls {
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
  .ship-hit,
  .sunk {
    color: var(--fire-ink);
  }

  @media (width < 760px), (height < 360px), (height < 700px) and (aspect-ratio >= 7/4) {
    .fire-controls {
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

  /* Beside the boards, a typed salvo needs the whole line. */
  @media (width >= 760px) and (360px <= height < 700px) and (aspect-ratio >= 7/4) {
    .salvo :global(form) {
      flex-wrap: wrap;
    }

    .salvo :global(form > *:not(label)) {
      flex: 1 1 auto;
    }
  }
</style>
