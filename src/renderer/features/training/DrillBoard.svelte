<!-- @component A drill's position and the ships still to find; once answered, its odds and its reason. -->
<script lang="ts">
  import type { Question } from '../../../contract/training';
  import { translate } from '../../../locales/translate';
  import { showsLetters } from '../../app/settings.svelte';
  import Board from '../../board/Board.svelte';
  import FleetList from '../../board/FleetList.svelte';
  import { boardTitle } from '../../board/labels';
  import { heatMap, withChances } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import { enemyPicture, withChosen } from '../../board/picture';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import ReasonDiagram from '../coach/ReasonDiagram.svelte';
  import type { DrillSession } from './drill-session.svelte';

  const { question, session }: { question: Question; session: DrillSession } = $props();
  const { rules, shots } = $derived(question);
  const { answer, aiming, upcoming } = $derived(session);
  const label = $derived(boardTitle(rules, 'enemy'));
  const map = $derived(answer && heatMap(rules, shots, answer.drill.odds));
  const picture = $derived(
    withChosen(withChances(enemyPicture(rules, shots), map), 'aimed', [aiming.unconfirmed]),
  );
  let board = $state<{ focus(): void }>();

  export function focus(): void {
    board?.focus();
  }
</script>

{#snippet overlay()}
  {#if answer && map}
    <HeatOverlay map={{ ...map, likeliest: null }} size={rules.size} />
    {#if answer.reason}<ReasonDiagram size={rules.size} reason={answer.reason} />{/if}
    {#each answer.solutions as cell (cell)}
      <CellOverlay size={rules.size} {cell}><div class="solution"></div></CellOverlay>
    {/each}
    {#if answer.drill.played !== undefined}
      <CellOverlay size={rules.size} cell={answer.drill.played}>
        <div class="played"></div>
      </CellOverlay>
    {/if}
    <CellOverlay size={rules.size} cell={answer.cell}><div class="chosen"></div></CellOverlay>
  {:else if aiming.unconfirmed !== null}
    <CellOverlay size={rules.size} cell={aiming.unconfirmed}><Reticle kind="aim" /></CellOverlay>
  {/if}
{/snippet}

<Board
  bind:this={board}
  {label}
  {picture}
  active={!answer}
  onselect={answer ? undefined : (cell, repeat) => aiming.select(cell, repeat)}
>
  <!-- Drawing a sea is most of the time that a drill takes to appear, so the next is drawn early and hidden. -->
  <div class="seas">
    {#each upcoming ? [question, upcoming] : [question] as drill (drill)}
      {const shown = $derived(drill === question)}
      <div class={{ waiting: !shown }}>
        <Sea picture={enemyPicture(drill.rules, drill.shots)} letters={showsLetters(drill.rules)}>
          {#if shown}{@render overlay()}{/if}
        </Sea>
      </div>
    {/each}
  </div>
</Board>
<footer>
  <FleetList {rules} {shots} label={translate('fleet-list.label', { board: label })} />
</footer>

<style>
  .seas {
    display: grid;

    > div {
      grid-area: 1 / 1;
    }
  }

  .waiting {
    opacity: 0;
  }

  footer {
    height: 2.55rem;
    margin: var(--space-2) 0 0 1.4rem;
  }

  .solution {
    margin: 1px;
    border: 0.18rem solid var(--good);
    border-radius: 20%;
  }

  .played {
    margin: 18%;
    border: 0.16rem solid var(--ink);
    outline: 1px solid var(--panel);
    rotate: 45deg;
  }

  .chosen {
    margin: -0.12rem;
    border: 0.22rem solid var(--brass-face);
    outline: 1px solid var(--on-brass);
  }
</style>
