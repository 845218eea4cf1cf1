<!-- @component Shows the progress and outcome of an import or export. -->
<script lang="ts">
  import { api } from '../api';
  import Dialog from '../components/Dialog.svelte';
  import { progressText } from './reports';
  import { transfer } from './transfer.svelte';

  const { progress, report, doing } = $derived(transfer);
  const stop = (): void => void api.stopTransfer();

  // The dialog must outlast the work, since it keeps the player from a database that is locked.
  function onkeydown(event: KeyboardEvent): void {
    if (!progress || event.key !== 'Escape') return;
    event.preventDefault();
    stop();
  }

  $effect(() => api.on('transferProgress', (progress) => transfer.follow(progress)));
</script>

<svelte:window {onkeydown} />

{#if progress || report}
  <Dialog title={report?.title ?? doing} onclose={() => (transfer.report = null)}>
    {#if progress}
      <label class="stack">
        {progressText(progress)}
        <progress
          value={'total' in progress
            ? progress.done / progress.total
            : Number(progress.stage === 'storing')}
        ></progress>
      </label>
    {:else if report}
      <div class="stack" role="alert">
        {#each report.lines as line, index (index)}<p>{line}</p>{/each}
      </div>
    {/if}
    {#snippet actions(close)}
      <button
        class={{ primary: !progress }}
        aria-disabled={progress?.stage === 'storing'}
        onclick={progress ? stop : close}
      >
        {progress ? 'Cancel' : 'Done'}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .stack {
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  progress {
    width: 100%;
  }
</style>
