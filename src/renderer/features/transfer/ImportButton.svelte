<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import { transfer } from './transfer.svelte';
</script>

<button class="quiet" onclick={() => transfer.import()}><FileDown />Import games</button>
