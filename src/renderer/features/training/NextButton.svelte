<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { focused } from '../../ui/focus';
  import type { DrillSession } from './drill-session.svelte';

  const { session }: { session: DrillSession } = $props();
</script>

<button class="primary" onclick={() => session.next()} {@attach focused}>
  {translate(session.complete ? 'training.see-result' : 'training.next')}
</button>
