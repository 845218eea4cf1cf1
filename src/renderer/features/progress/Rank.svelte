<!-- @component The player's rank, and the step to the next. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import RankProgress from './RankProgress.svelte';
</script>

{#await api.serviceRecord() then record}
  {#if record.ok}
    <section class="panel" aria-label={translate('rank.title')}>
      <RankProgress standing={record.value} skipped={!record.value.rank} />
    </section>
  {/if}
{/await}
