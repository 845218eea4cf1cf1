<!-- @component Each side's shots or turns so far, its hits, and any points that it has to spend. -->
<script lang="ts">
  import { scoreOf } from '../../../core/game/score';
  import {
    rulesOfShooter,
    sidesFiring,
    type FiredShot,
    type Seats,
    type Side,
  } from '../../../core/game/sides';
  import { turnsOf } from '../../../core/game/turns';
  import { isArmed, type Rules } from '../../../core/rules/rules';
  import { count } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import Emblem from '../../art/Emblem.svelte';
  import Points from '../../board/Points.svelte';

  interface Props {
    rules: Rules;
    players: Seats;
    shots: readonly FiredShot[];
    top: Side;
    points?: (side: Side) => number;
  }

  const { rules, players, shots, top, points }: Props = $props();
  const inTurns = $derived(isArmed(rules));
</script>

<table class={{ points }} aria-label={translate('score.label')}>
  <thead>
    <tr>
      <th><span class="unseen">{translate('score.side')}</span></th>
      <th class="number eyebrow">{translate(inTurns ? 'scoreboard.turns' : 'score.shots')}</th>
      <th class="number eyebrow">{translate('score.hits')}</th>
      {#if points}<th class="number eyebrow">{translate('scoreboard.points')}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each sidesFiring(rules, top) as side (side)}
      {const score = $derived(scoreOf(shots, side))}
      <tr>
        <th scope="row">
          <div><Emblem seat={players[side]} {side} /><span>{playerName(players[side])}</span></div>
        </th>
        <td class="number">{count(inTurns ? turnsOf({ rules, shots }, side) : score.shots)}</td>
        <td class="number">{count(score.hits)}</td>
        {#if points}<td class="number">
            {#if isArmed(rulesOfShooter(rules, side))}<Points>{count(points(side))}</Points>{/if}
          </td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --emblem: clamp(1.1rem, 3.2vh, 1.8rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr) 2.4rem minmax(3.4rem, auto);
    align-self: start;
  }

  .points {
    grid-template-columns: minmax(0, 1fr) 1.6rem auto auto;

    thead th {
      letter-spacing: 0;
      text-transform: none;
    }

    /* The names need the emblems' room. */
    @container (width < 14.5rem) {
      div {
        display: flex;

        > :global(svg) {
          display: none;
        }
      }
    }
  }

  thead,
  tbody,
  tr {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  tbody tr {
    border-top: 1px solid var(--rule);
  }

  th,
  td {
    padding: calc(var(--emblem) / 10) 0;
    border: 0;
  }

  thead th {
    grid-row: 1;
    padding: 0 0 calc(var(--emblem) / 10) var(--space-2);
    font-size: 0.7rem;
    letter-spacing: 0.06em;

    &:first-child {
      grid-column: 1;
    }

    /* A long heading reaches over the names, and takes no room from them. */
    &:nth-child(2) {
      grid-column: 1 / 3;
    }

    /* Without this, the two could be read as one phrase. */
    &:nth-child(n + 3) {
      margin: 0 0 calc(var(--emblem) / 10) 0.4rem;
      padding: 0 0 0 0.4rem;
      border-left: 1px solid var(--rule);
    }
  }

  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
  }

  div span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  div,
  td {
    font: 700 clamp(0.85rem, 2.1vh, 1.1rem) / 1.2 var(--font-display);
  }
</style>
