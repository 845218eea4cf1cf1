<!-- @component A position with weapons, and the aim; once answered, the cells chosen and the better ones. -->
<script lang="ts">
  import type { AnsweredAttack, AttackQuestion } from '../../../contract/training';
  import type { Cell } from '../../../core/rules/grid';
  import { showsLetters } from '../../app/preferences';
  import Board from '../../board/Board.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { heatMap, withChances } from '../../board/heat-map';
  import HeatOverlay from '../../board/HeatOverlay.svelte';
  import { boardTitle } from '../../board/labels';
  import { enemyPicture, withChosen } from '../../board/picture';
  import Reticle from '../../board/Reticle.svelte';
  import Sea from '../../board/Sea.svelte';
  import ShellFlight from '../../board/ShellFlight.svelte';
  import WeaponArea from '../../board/WeaponArea.svelte';
  import type { Aiming } from '../battle/aiming.svelte';
  import AttackMarks from '../coach/AttackMarks.svelte';
  import ReasonDiagram from '../coach/ReasonDiagram.svelte';

  interface Props {
    question: AttackQuestion;
    aiming: Aiming;
    /** Where a plain shot is about to land. */
    flying: Cell | undefined;
    onland: () => void;
    answer: AnsweredAttack | null;
    allOdds: boolean;
  }

  const { question, aiming, flying, onland, answer, allOdds }: Props = $props();
  const { rules, observations } = $derived(question.known);
  const { size } = $derived(rules);
  const map = $derived(answer && heatMap(rules, observations, answer.odds));
  const picture = $derived(enemyPicture(rules, observations));
  let board = $state<{ focus(): void }>();

  export function focus(): void {
    board?.focus();
  }
</script>

<Board
  bind:this={board}
  bind:cursor={aiming.choice.cursor}
  cursorNote={aiming.spokenAim}
  label={boardTitle(rules, 'enemy')}
  picture={withChosen(withChances(picture, map), 'aimed', [aiming.unconfirmed])}
  active={!answer}
  onselect={answer ? undefined : (...press) => aiming.select(...press)}
  onsecondary={() => aiming.turn()}
>
  <Sea {picture} letters={showsLetters(rules)}>
    {#if answer && map}
      {const { reason } = $derived(answer.judgement)}
      {#if allOdds}<HeatOverlay map={{ ...map, likeliest: null }} {size} />{/if}
      <AttackMarks {size} assessment={answer.judgement} bare={allOdds} />
      {#if reason && !('chosen' in reason)}<ReasonDiagram {size} {reason} />{/if}
    {:else if flying !== undefined}
      <ShellFlight {size} cell={flying} {onland} />
    {:else if aiming.aim}
      <WeaponArea {size} {...aiming.aim} />
    {:else if aiming.unconfirmed !== null}
      <CellOverlay {size} cell={aiming.unconfirmed}><Reticle kind="aim" /></CellOverlay>
    {/if}
  </Sea>
</Board>
