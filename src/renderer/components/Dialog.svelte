<!-- @component A modal dialog, open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** The buttons at the foot. Each is given a function that closes the dialog. */
    actions?: Snippet<[close: () => void]>;
  }

  const { title, onclose, children, actions }: Props = $props();
  const id = $props.id();
  let dialog = $state<HTMLDialogElement>();

  // Closing through the element, not by removing it, hands the focus back to where it was.
  const close = (): void => dialog?.close();

  $effect(() => dialog?.showModal());
</script>

<dialog bind:this={dialog} class="panel" aria-labelledby={id} {onclose}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
    <div class="row">
      {#if actions}
        {@render actions(close)}
      {:else}
        <button class="primary" onclick={close}>Done</button>
      {/if}
    </div>
  </div>
</dialog>

<style>
  dialog {
    width: 34rem;
    margin: auto;
    padding: var(--space-5);
    box-shadow: 0 1rem 3rem var(--shadow);
    color: inherit;
    animation: rise var(--quick) var(--ease-out);
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  h2 {
    font-size: 1.35rem;
  }

  .row {
    justify-content: end;
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(0.75rem);
    }
  }
</style>
