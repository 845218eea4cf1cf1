<!-- @component For a lost game whose hunt is open: go on with it, or give it up and see the fleet. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';

  const { id, ongiveup }: { id: string; ongiveup: () => unknown } = $props();
</script>

<div class="row">
  <button class="primary" onclick={() => navigation.openGame(id)}>
    {translate('hunt.finish')}
  </button>
  <button class="quiet danger" onclick={ongiveup}>{translate('hunt.show-fleet')}</button>
</div>
