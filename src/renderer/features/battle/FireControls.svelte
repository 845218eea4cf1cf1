<!-- @component The box for typing a shot, and what the player should know before firing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translate } from '../../../locales/translate';
  import Alert from '../../ui/Alert.svelte';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Notice } from '../../ui/notice.svelte';
  import type { Aiming } from './aiming.svelte';

  interface Props {
    aiming: Aiming;
    notice: Notice;
    salvo?: boolean;
    /** Set while the computer's move has failed. */
    onretry?: () => unknown;
    /** Shown above the box, unless there is a refusal to show. */
    children: Snippet;
  }

  const { aiming, notice, salvo = false, onretry, children }: Props = $props();
  let box = $state<{ focus(): void }>();

  export function focus(): void {
    box?.focus();
  }

  function retry(): void {
    focus();
    onretry?.();
  }
</script>

<div class={['fire-controls', { salvo }]}>
  <div class="advice">
    {#if !notice.current}{@render children()}{/if}
    <Alert {notice} />
  </div>
  <CoordinateBox
    bind:this={box}
    label={translate('battle.target')}
    size={4}
    onenter={(text) => aiming.enter(text)}
  >
    {#if onretry}
      <button class="primary" type="button" onclick={retry}>{translate('battle.try-again')}</button>
    {:else}
      <button class="primary">{translate(salvo ? 'battle.fire-salvo' : 'battle.fire')}</button>
    {/if}
  </CoordinateBox>
</div>

<style>
  .fire-controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
  }

  .advice {
    display: grid;
    align-content: center;
    min-height: 2.4em;
    font-size: clamp(0.85rem, 5.4cqw, 0.95rem);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .fire-controls :global(:is(input, button)) {
    height: 2.1rem;
    min-height: 0;
  }

  /* A typed salvo needs the whole line. */
  .salvo :global(form) {
    flex-wrap: wrap;
    row-gap: var(--space-1);
  }

  .salvo :global(form > button) {
    flex: 1 1 100%;
  }
</style>
