<!-- @component The button that deletes every finished game and puzzle, and its question. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import Confirm from '../../ui/Confirm.svelte';
  import { clearHistory } from './statistics-query.svelte';

  let asking = $state(false);
</script>

<button class="quiet danger" onclick={() => (asking = true)}>{translate('history.clear')}</button>
{#if asking}
  <Confirm
    title={translate('history.clear-question')}
    consequence={translate('history.clear-consequence')}
    action={translate('history.clear')}
    onconfirm={clearHistory}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  /* The warning is long, and should be seen whole in a low window. */
  button + :global(dialog.panel) {
    width: 46rem;
  }
</style>
