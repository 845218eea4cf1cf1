<!-- @component Runs the making or solving of a puzzle, with progress and Cancel if it takes long.
  Leaving the screen cancels it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { SavedPuzzle } from '../../../contract/puzzles';
  import { refuse, type Result } from '../../../core/result';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { closeDialogs } from '../../app/dialogs';
  import { navigation } from '../../app/navigation.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { title = 'puzzles.making' }: { title?: Label } = $props();
  const id = $props.id();

  /** Most work is done sooner, and its dialog would only flash. */
  const PATIENCE_MS = 400;

  /** A very long search stays below this for long, and an empty bar would look stuck. */
  const LEAST_SHARE = 0.02;

  let running = false;
  let slow = $state(false);
  let share = $state(0);

  /** A request that is cancelled, or that is made while another runs, is refused as stale. */
  export async function run<T>(request: () => Promise<Result<T>>): Promise<Result<T>> {
    if (running) return refuse('stale-request');
    running = true;
    share = 0;
    const timer = setTimeout(() => (slow = true), PATIENCE_MS);
    const result = await request();
    clearTimeout(timer);
    running = false;
    await closeDialogs(`dialog[open]:has(#${id})`);
    return result;
  }

  export const open = (request: () => Promise<Result<SavedPuzzle>>): Promise<void> =>
    navigation.showPuzzle(run(request));

  function cancel(): void {
    slow = false;
    if (running) void api.cancelPuzzleWork();
  }

  $effect(() => api.on('puzzleSearchProgress', (done) => (share = done)));
  onDestroy(cancel);
</script>

{#if slow}
  <Dialog title={translate(title)} onclose={cancel}>
    {#if share < LEAST_SHARE}
      <progress {id} aria-label={translate(title)}></progress>
    {:else}
      <progress {id} aria-label={translate(title)} value={share}></progress>
    {/if}
    {#snippet actions(close)}
      <button onclick={close}>{translate('action.cancel')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
  }
</style>
