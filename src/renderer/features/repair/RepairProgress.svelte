<!-- @component Fills the window while the database is being repaired. -->
<script lang="ts">
  import type { RepairProgress } from '../../../contract/shell';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';

  let progress = $state.raw<RepairProgress>();

  $effect(() => api.on('repairProgress', (latest) => (progress = latest)));
</script>

{#if progress}
  <main>
    <div class="panel stack">
      <h1>{translate('repair.title')}</h1>
      <progress aria-label={translate('repair.progress')} value={progress.done} max={progress.total}
      ></progress>
      <p class="soft">{translate('repair.safe-to-quit')}</p>
    </div>
  </main>
{/if}

<style>
  main {
    display: grid;
    place-content: center;
    height: 100%;
  }

  .panel {
    padding: var(--space-6);
  }

  progress {
    width: 100%;
  }
</style>
