<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { translate } from '../../locales/translate';
  import Alert from './Alert.svelte';
  import { toast } from './notice.svelte';

  interface Props {
    title: string;
    /** The id of the text that a screen reader should say with the title. */
    describedBy?: string;
    onclose: () => void;
    children: Snippet;
    /** The buttons at the foot. Each is given a function that closes the dialog. */
    actions?: Snippet<[close: () => void]>;
  }

  const { title, describedBy, onclose, children, actions }: Props = $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();

  // The toast lies behind a dialog, so a failure is shown here while one is open.
  const earlier = toast.current;
  const failed = $derived(toast.current?.failure && toast.current !== earlier);

  // Closing through the element, not by removing it, hands the focus back to where it was.
  const close = (): void => dialog?.close();

  $effect(() => dialog?.showModal());
</script>

<dialog
  bind:this={dialog}
  class="panel"
  aria-labelledby={id}
  aria-describedby={describedBy}
  {onclose}
>
  <div class="sheet">
    <h2 {id}>{title}</h2>
    <div class="stack">{@render children()}</div>
    <div class="row">
      {#if failed}<div class="failure"><Alert notice={toast} /></div>{/if}
      {#if actions}
        {@render actions(close)}
      {:else}
        <button class="primary" onclick={close}>{translate('action.done')}</button>
      {/if}
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 34rem;
    margin: auto;
    padding: 0;
    box-shadow: 0 1rem 3rem var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
    animation: rise var(--quick) var(--ease-out);
  }

  /* Left below the sheet, its one pixel would make the dialog scroll. */
  dialog > :global(.announcer) {
    top: 0;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  /* In a low window the middle scrolls, between the title and the buttons. */
  .sheet {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    max-height: calc(100vh - 3rem);
    padding-block: min(var(--space-5), 3.5vh);
  }

  .sheet > * {
    padding-inline: var(--space-5);
  }

  .stack {
    padding-block: var(--space-2);
    overflow-y: auto;
    outline-offset: -0.15rem;
  }

  h2 {
    font-size: 1.35rem;
  }

  .row {
    justify-content: end;
  }

  .failure {
    flex: 1 1 16rem;
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.75rem);
    }
  }
</style>
