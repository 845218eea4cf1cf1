<!-- @component Makes the whole window a place to drop an export. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { refuse } from '../../../core/result';
  import { translate } from '../../../locales/translate';
  import { closeDialogs } from '../../app/dialogs';
  import { transfer } from './transfer.svelte';

  /** How many elements the file has entered and not left: it enters one before it leaves the last. */
  let depth = $state(0);

  const holdsFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;

  function ondragenter(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    // Otherwise a file let go just as it enters an element is refused.
    event.preventDefault();
    depth++;
  }

  function ondragleave(event: DragEvent): void {
    if (holdsFiles(event)) depth = Math.max(0, depth - 1);
  }

  function ondragover(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    // The file may have entered before the page was ready, or a late pointer event hidden the cue.
    depth ||= 1;
  }

  async function ondrop(event: DragEvent): Promise<void> {
    depth = 0;
    if (!holdsFiles(event)) return;
    // Left to itself, Chromium would open the file.
    event.preventDefault();
    const [file, another] = event.dataTransfer?.files ?? [];
    if (transfer.progress || !file) return;
    await closeDialogs();
    if (another) transfer.outcome = { failed: 'import', cause: refuse('dropped-several') };
    else void transfer.import(file);
  }
</script>

<!-- A pointer event hides the cue if the end of a drag was missed. `dragover` shows it again. -->
<svelte:window
  {ondragenter}
  {ondragleave}
  {ondragover}
  {ondrop}
  onpointermove={() => (depth = 0)}
/>

{#if depth > 0 && !transfer.progress}
  <!-- A popover, so as to lie above any open dialog. -->
  <div class="cue" popover="manual" {@attach (cue: HTMLElement) => cue.showPopover()}>
    <div class="panel stack">
      <FileDown />
      <h2>{translate('transfer.drop')}</h2>
      <p class="soft">{translate('transfer.drop-hint')}</p>
    </div>
  </div>
{/if}

<style>
  .cue {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border: 0;
    background: var(--scrim);
    color: inherit;
    pointer-events: none;
  }

  .panel {
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-6);
    border: 2px dashed var(--brass);
  }

  .panel > :global(.lucide) {
    color: var(--brass);
    font-size: 2.5rem;
  }
</style>
