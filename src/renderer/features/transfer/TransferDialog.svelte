<!-- @component Asks whose games an import holds, and shows how an import or export goes. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Dialog from '../../ui/Dialog.svelte';
  import { progressText, reportOf } from './report-text';
  import { transfer } from './transfer.svelte';

  const { progress, outcome, question, kind } = $derived(transfer);
  const report = $derived(outcome && reportOf(outcome));
  const stop = (): void => void api.stopTransfer();

  // The dialog must outlast the work, since it holds the only way to cancel.
  function onkeydown(event: KeyboardEvent): void {
    if (!progress || event.key !== 'Escape') return;
    event.preventDefault();
    stop();
  }
</script>

<svelte:window {onkeydown} />

{#if question !== null}
  <Dialog title={translate('transfer.whose')} onclose={() => transfer.dismiss()}>
    <div class="stack">
      <p>{question}</p>
      <p class="soft">{translate('transfer.whose-hint')}</p>
    </div>
    {#snippet actions(close)}
      <button class="quiet" onclick={close}>{translate('transfer.cancel')}</button>
      <button onclick={() => transfer.answer(true)}>
        {translate('transfer.someone-elses')}
      </button>
      <button class="primary" onclick={() => transfer.answer(false)}>
        {translate('transfer.mine')}
      </button>
    {/snippet}
  </Dialog>
{:else if progress || report}
  <Dialog
    title={report?.title ?? translate('transfer.under-way', { kind })}
    onclose={() => transfer.dismiss()}
  >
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
        {translate(progress ? 'transfer.cancel' : 'transfer.done')}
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
