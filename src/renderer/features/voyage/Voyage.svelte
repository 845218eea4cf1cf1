<script lang="ts">
  import { translate } from '../../../locales/translate';
  import Screen from '../../app/Screen.svelte';
</script>

<Screen title={translate('voyage.title')}><div></div></Screen>
