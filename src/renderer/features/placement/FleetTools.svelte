<!-- @component The buttons that rearrange a fleet, and the keys for Undo. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Eraser from '@lucide/svelte/icons/eraser';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { commandFor } from '../../../contract/commands';
  import { translate } from '../../../locales/translate';
  import { screenKey } from '../../app/keys';
  import type { FleetEditor } from './fleet-editor.svelte';

  const { editor }: { editor: FleetEditor } = $props();

  /** Ctrl+Z or ⌘Z, unless it is meant for typed text or a dialog. */
  function isUndoShortcut(event: KeyboardEvent): boolean {
    const { key, target } = event;
    // A layout without Latin letters has its shortcuts where a US keyboard does.
    const isZ = /^\p{ASCII}+$/u.test(key) ? key.toLowerCase() === 'z' : event.code === 'KeyZ';
    if (!isZ || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return false;
    const typing = target instanceof HTMLInputElement && target.value !== '';
    return !typing && !document.querySelector('dialog[open]');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (commandFor('placement', screenKey(event)) !== 'undo' && !isUndoShortcut(event)) return;
    event.preventDefault();
    editor.undo();
  }
</script>

<svelte:window {onkeydown} />

<div class="tools">
  <div class="row">
    <button onclick={() => editor.shuffle()}><Shuffle />{translate('placement.shuffle')}</button>
    <button aria-disabled={editor.complete} onclick={() => editor.placeRest()}>
      <Dices />{translate('placement.place-rest')}
    </button>
  </div>
  <div class="row">
    {#if editor.canRotate}
      <button onclick={() => editor.rotate(null)}>
        <RotateCw />{translate('placement.rotate')}
      </button>
    {/if}
    <button class="danger" onclick={() => editor.clear()}>
      <Eraser />{translate('placement.clear')}
    </button>
    <button aria-disabled={!editor.canUndo} onclick={() => editor.undo()}>
      <Undo />{translate('placement.undo')}
    </button>
  </div>
</div>

<style>
  .tools {
    display: grid;
    gap: var(--space-2);
  }

  button {
    flex: 1;
    padding-inline: var(--space-2);
  }

  /* The tools for correcting a fleet stand back from the two that lay one out. */
  .row + .row button:not(:hover) {
    border-color: transparent;
  }
</style>
