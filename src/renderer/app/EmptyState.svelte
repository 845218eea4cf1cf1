<!-- @component What a screen shows when it has nothing to list, with the next thing to do. -->
<script lang="ts">
  import { translate } from '../../locales/translate';
  import Sailing from '../art/scene/Sailing.svelte';
  import { navigation } from './navigation.svelte';

  const { title, advice }: { title: string; advice: string } = $props();
</script>

<div class="empty stack">
  <div class="ship"><Sailing name="Destroyer" length={3} /></div>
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

  @media (width >= 1040px) and (height >= 600px) {
    .empty {
      align-content: center;
      min-height: 75vh;
      padding: 0;
      font-size: 1.2rem;
    }

    .ship {
      width: 30rem;
      height: 10rem;
      margin-bottom: var(--space-5);
      rotate: -12deg;
    }

    h2 {
      font-size: 2.2rem;
    }
  }
</style>
