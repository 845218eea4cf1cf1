<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { say } from '../../../locales/say';
  import { transfer } from './transfer.svelte';
</script>

<button class="quiet" onclick={() => transfer.import()}>
  <FileDown />{say('transfer.import-games')}
</button>
