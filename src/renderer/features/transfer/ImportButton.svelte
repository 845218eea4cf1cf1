<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { translate } from '../../../locales/translate';
  import { transfer } from './transfer.svelte';
</script>

<button class="quiet" onclick={() => transfer.import()}>
  <FileDown />{translate('transfer.import-games')}
</button>
