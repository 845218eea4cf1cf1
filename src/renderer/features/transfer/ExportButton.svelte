<!-- @component Exports the game with this `id` or, without one, every finished game. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { say } from '../../../locales/say';
  import { transfer } from './transfer.svelte';

  const { id }: { id?: string } = $props();
</script>

<button class="quiet" onclick={() => transfer.export(id)}>
  <FileUp />{say(id ? 'transfer.export-game' : 'transfer.export-games')}
</button>
