<script lang="ts">
  import { observationsOf } from '../../../core/game/arsenal';
  import { personName, translate } from '../../../locales/translate';
  import type { Handover } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import CompassRose from '../../art/scene/CompassRose.svelte';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import { enemyPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import { focused } from '../../ui/focus';
  import { byName } from './log/entries';
  import { lastTurnOf, toldMoves } from './log/moves';
  import { publicReport } from './log/narration';
  import MoveMarks from './MoveMarks.svelte';

  const { handover }: { handover: Handover } = $props();
  const id = $props.id();
  const { view } = $derived(handover);
  const to = $derived(personName(handover.to));

  const turn = $derived(view ? lastTurnOf(toldMoves(view)) : []);
  const last = $derived(turn.at(-1));
</script>

<Screen title={translate('handover.title')} page>
  <div class="handover">
    <div class="picture">
      {#if view && last}
        <LabelledFrame rules={view.rules}>
          <Sea picture={enemyPicture(view.rules, observationsOf(view, last.by))}>
            {#each turn as move, index (index)}
              <MoveMarks size={view.rules.size} {move} />
            {/each}
          </Sea>
        </LabelledFrame>
      {:else}
        <svg viewBox="-190 -190 380 380" fill="none" aria-hidden="true"><CompassRose /></svg>
      {/if}
    </div>
    <div class="stack">
      <!-- The heading takes the focus, so that one Enter too many uncovers nothing. -->
      <h2 tabindex="-1" aria-describedby={id} {@attach focused}>
        {translate('handover.pass-to', { name: to })}
      </h2>
      <div {id} class="stack">
        {#if view && last}
          <p>
            {publicReport(view)}
          </p>
        {:else if view?.tossed}
          <p>{translate('log.toss', byName(view, view.first))}</p>
        {/if}
        <p class="soft">{translate('handover.covered', { name: to })}</p>
      </div>
      <button class="primary" onclick={({ detail }) => detail > 1 || handover.onready()}>
        {translate('handover.ready')}
      </button>
    </div>
  </div>
</Screen>

<style>
  .handover {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-6);
    place-content: center;
    align-items: center;
    min-height: 100%;
  }

  .picture {
    width: clamp(14rem, 100vh - 6.5rem, 30rem);
  }

  .handover > .stack {
    width: 24rem;
    font-size: 1.15rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 2.4rem;
  }

  button {
    min-height: 3rem;
  }

  /* A long salvo's report needs the width that a low window has. */
  @media (height < 600px) {
    .handover > .stack {
      flex: 1;
      min-width: 14rem;
      max-width: 36rem;
      font-size: 1rem;
    }

    .handover {
      gap: var(--space-4);
    }

    .picture {
      width: clamp(14rem, min(100vh - 6.5rem, 30vw), 30rem);
    }

    h2 {
      font-size: clamp(1.3rem, 3vw, 1.9rem);
    }

    button {
      position: sticky;
      bottom: 0;
    }
  }
</style>
