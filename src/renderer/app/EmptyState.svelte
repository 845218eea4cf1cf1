<!-- @component What a screen shows when it has nothing to list, with the next thing to do. -->
<script lang="ts">
  import { translate } from '../../locales/translate';
  import Ship from '../art/ships/Ship.svelte';
  import { navigation } from './navigation.svelte';

  const { title, advice }: { title: string; advice: string } = $props();
</script>

<div class="empty stack">
  <div class="ship"><Ship name="Destroyer" length={3} /></div>
  <h2>{title}</h2>
  <p class="soft">{advice}</p>
  <button class="primary" onclick={() => navigation.go({ screen: 'new-game' })}>
    {translate('menu.new-game')}
  </button>
</div>

<style>
  .empty {
    justify-items: center;
    padding: 12vh 0;
    text-align: center;
  }

  .ship {
    width: 18rem;
    height: 6rem;
  }
</style>
