<!-- @component A drill's position; once answered, the shot, the right cells and the reason. -->
<script lang="ts">
  import type { ShotQuestion } from '../../../contract/training';
  import type { Cell } from '../../../core/rules/grid';
  import { barePercent } from '../../../locales/format';
  import { showsLetters } from '../../app/preferences';
  import Board from '../../board/Board.svelte';
  import { boardTitle } from '../../board/labels';
  import { heatMap, withChances } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import { enemyPicture, withChosen } from '../../board/picture';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import ShellFlight from '../../board/ShellFlight.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import type { Aiming } from '../battle/aiming.svelte';
  import ReasonDiagram from '../coach/ReasonDiagram.svelte';
  import type { GradedDrill } from './drill-text';
  import Medal from './Medal.svelte';

  interface Props {
    question: ShotQuestion;
    upcoming: ShotQuestion | null;
    aiming: Aiming;
    /** Where a shell is about to land. It neither hits nor misses, as a drill is judged by the odds. */
    flying: Cell | undefined;
    onland: () => void;
    answer: GradedDrill | null;
    allOdds: boolean;
  }

  const { question, upcoming, aiming, flying, onland, answer, allOdds }: Props = $props();
  const { rules, shots } = $derived(question);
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
    {#if allOdds}<HeatOverlay map={{ ...map, likeliest: null }} size={rules.size} />{/if}
    {#if answer.reason}
      <ReasonDiagram size={rules.size} reason={answer.reason} />
    {/if}
    {#each new Set([...answer.solutions, answer.cell]) as cell (cell)}
      <CellOverlay size={rules.size} {cell}>
        {#if allOdds}
          <div class={{ solution: answer.solutions.includes(cell) }}></div>
        {:else if answer.solved && cell === answer.cell}
          <div class="ripple"></div>
          <div class="medal"><Medal /></div>
        {:else}
          <b class={{ right: answer.solutions.includes(cell) }}>
            {barePercent(map.chances[cell] ?? 0)}
          </b>
        {/if}
      </CellOverlay>
    {/each}
    {#if answer.drill.played !== undefined}
      <CellOverlay size={rules.size} cell={answer.drill.played}>
        <div class="played"></div>
      </CellOverlay>
    {/if}
    {#if allOdds}
      <CellOverlay size={rules.size} cell={answer.cell}><div class="chosen"></div></CellOverlay>
    {/if}
  {:else if flying !== undefined}
    <CellOverlay size={rules.size} cell={flying}><Reticle kind="aim" /></CellOverlay>
    <ShellFlight size={rules.size} cell={flying} {onland} />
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

  b {
    z-index: 2;
    display: grid;
    place-content: center;
    margin: 14%;
    border: 0.12rem solid var(--bad);
    border-radius: 50%;
    background: var(--panel);
    color: var(--bad);
    font-size: calc(32cqw / var(--size));
    white-space: nowrap;
  }

  .right {
    border-color: var(--good);
    border-radius: 20%;
    background: var(--good);
    color: var(--panel);
  }

  .medal {
    z-index: 2;
    margin: -4%;
  }

  .ripple {
    z-index: 2;
    border: 0.15rem solid var(--brass-face);
    border-radius: 50%;
    opacity: 0;
    animation: ripple var(--phase-impact) var(--ease-out);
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

  @keyframes ripple {
    from {
      opacity: 1;
    }
    to {
      transform: scale(4);
    }
  }
</style>
