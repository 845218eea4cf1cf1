<!-- @component What a mission asks, and the way into it. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { missionText, translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import Star from '../../art/Star.svelte';
  import { startMission } from '../new-game/start-game';
  import Forces from './Forces.svelte';
  import { stateText, type Stop } from './stops';
  import { skillNote, starTexts } from './terms-text';

  const { stop }: { stop: Stop } = $props();
  const { mission, number, open, stars, unfinished } = $derived(stop);
  const id = $props.id();

  let action = $state<HTMLElement>();

  export const focus = (): void => action?.focus();

  const play = (): Promise<void> =>
    unfinished ? navigation.openGame(unfinished) : startMission(mission);
</script>

<section class="panel" aria-labelledby="{id}-name">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div class="brief" id="{id}-brief" tabindex="0">
    <hgroup>
      <p class="eyebrow">{translate('voyage.mission', { number })}</p>
      <h2 id="{id}-name">{missionText(mission.id, 'name')}</h2>
    </hgroup>
    <p class="idea">{missionText(mission.id, 'idea')}</p>
    <Forces {mission} />
    <ol>
      {#each starTexts(mission.rules, mission) as text, star (star)}
        {const lit = $derived(stars[star] === true)}
        <li>
          <span class="star"><Star {lit} /></span>
          <p>
            {text}
            {#if star === 2}<small class="soft">{skillNote(mission.skill)}</small>{/if}
          </p>
          <span class="unseen">{translate(lit ? 'star.earned' : 'star.missing')}</span>
        </li>
      {/each}
    </ol>
  </div>
  {#if open}
    <button bind:this={action} class="primary" aria-describedby="{id}-brief" onclick={play}>
      {translate(unfinished ? 'action.continue' : 'voyage.start')}
    </button>
  {:else}
    <p class="locked soft"><Lock />{stateText(stop)}</p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-4);

    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--gap);
    align-self: center;
    height: min(100% - 2 * var(--gap), 39rem);
    margin-right: var(--gap);
    padding: calc(var(--gap) * 1.25);
    border-top: 0.25rem double var(--brass);
    box-shadow: 0 0.5rem 2rem var(--shadow);
  }

  .brief {
    display: grid;
    gap: var(--gap);
    align-content: start;
    overflow: hidden auto;
  }

  h2 {
    color: var(--brass);
    font-size: 1.65rem;
  }

  .idea {
    font-size: 1.1rem;
  }

  ol {
    display: grid;
    gap: calc(var(--gap) / 2);
    padding-top: var(--gap);
    border-top: 1px solid var(--rule);
  }

  li {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;

    /* The objective. */
    &:first-child {
      font-weight: 600;
    }
  }

  small {
    display: block;
    font-size: 0.85em;
    line-height: 1.2;
  }

  .star {
    display: grid;
    font-size: 1.6em;
  }

  button {
    min-height: 3.2rem;
    font: 700 1.3rem var(--font-display);
  }

  .locked {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  @media (height < 740px) {
    section {
      --gap: 0.6rem;

      padding-inline: var(--space-4);
      line-height: 1.25;
    }
  }

  @media (height < 600px) {
    section {
      --gap: 0.4rem;

      padding-inline: var(--space-3);
      font-size: 0.9rem;
      line-height: 1.2;
    }

    h2 {
      font-size: 1.15rem;
    }

    .idea {
      font-size: inherit;
    }

    button {
      min-height: 2.4rem;
      font-size: 1.1rem;
    }
  }

  @media (width < 760px), (height < 360px) {
    section {
      height: auto;
      margin: var(--gap);
    }
  }
</style>
