<!-- @component An occasion in a list. `--emblem` and `--title-size` give its size. -->
<script lang="ts">
  import type { Occasion } from '../../../core/coach/occasions';
  import { date } from '../../../locales/format';
  import Insignia from '../../art/Insignia.svelte';
  import Medal from './Medal.svelte';
  import { occasionText } from './occasion-text';

  interface Props {
    occasion: Occasion;
    /** It has just been earned, and is pinned on. */
    entering?: boolean;
    dated?: boolean;
  }

  const { occasion, entering = false, dated = false }: Props = $props();
  const { title, detail } = $derived(occasionText(occasion));
</script>

<li class={{ entering }}>
  <div class="emblem">
    {#if occasion.kind === 'rank'}
      <Insignia level={occasion.level} />
    {:else}
      <Medal kind={occasion.kind} />
    {/if}
  </div>
  <div class="words">
    <strong>{title}</strong>
    <!-- An ending has the score and the par beside it. -->
    {#if dated || occasion.kind !== 'par'}<p class="soft">{detail}</p>{/if}
    {#if dated}<p class="soft">{date(occasion.finishedAt, { dateStyle: 'medium' })}</p>{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: calc(var(--emblem) / 4);
    align-items: center;
    overflow-wrap: anywhere;
  }

  .emblem {
    display: grid;
  }

  strong {
    color: var(--brass);
    font: 700 var(--title-size) / 1.2 var(--font-display);
  }

  .entering .emblem {
    animation: pin var(--phase-sink) var(--ease-out);
  }

  .entering .words {
    animation: appear var(--phase-sink) var(--ease-out);
  }

  @keyframes pin {
    0%,
    25% {
      opacity: 0;
      transform: scale(2.2) rotate(-18deg);
    }
    60% {
      opacity: 1;
      transform: scale(0.94) rotate(4deg);
    }
  }

  @keyframes appear {
    0%,
    40% {
      opacity: 0;
    }
  }
</style>
