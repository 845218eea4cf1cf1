<!-- @component The puzzles' part of How to play. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import SampleSea from './SampleSea.svelte';
</script>

<section class="panel">
  <div class="words">
    <h2>{translate('puzzles.title')}</h2>
    <p>{translate('puzzles.help')}</p>
    <p>{translate('puzzles.help-marking')}</p>
  </div>
  <div class="picture"><SampleSea size={10} /></div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .words {
    display: grid;
    flex: 1 1 18rem;
    gap: var(--space-2);
    place-content: start;
  }

  .picture {
    position: relative;
    container-type: size;
    width: 17rem;
    height: 14rem;
  }
</style>
