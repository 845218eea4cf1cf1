<!-- @component Exports one finished game. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { translate } from '../../../locales/translate';
  import { transfer } from './transfer.svelte';

  const { id }: { id: string } = $props();
</script>

<button class="quiet" onclick={() => transfer.export(id)}>
  <FileUp />{translate('transfer.export-game')}
</button>
