<!-- @component The end of the whole Voyage: every flag flying, and all the stars won on the way. -->
<script lang="ts">
  import type { MissionProgress } from '../../../contract/voyage';
  import { translate } from '../../../locales/translate';
  import Star from '../../art/Star.svelte';
  import Bunting from '../../art/Bunting.svelte';
  import { starsText } from '../voyage/standing';

  const { progress }: { progress: readonly MissionProgress[] | null } = $props();
  const FLAGS = Array.from({ length: 10 }, () => ({ solved: true }));
</script>

<div class="finale">
  <Bunting results={FLAGS} size={FLAGS.length} />
  <h3>{translate('voyage.complete')}</h3>
  <p><Star lit />{progress && starsText(progress)}</p>
</div>

<style>
  .finale {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }

  h3 {
    color: var(--brass);
    font-size: clamp(1.2rem, 4vh, 1.9rem);
  }

  p {
    display: flex;
    gap: var(--space-1);
    justify-content: center;
    align-items: center;
    height: 1lh;
    font-weight: 600;
  }
</style>
