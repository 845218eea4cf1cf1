<script lang="ts">
  import type { Tally } from '../../main/store/results';
  import { api } from '../api';
  import { OPPONENTS } from '../catalogue';
  import Empty from '../components/Empty.svelte';
  import Screen from '../components/Screen.svelte';
  import { percent } from '../format';
  import { toast } from '../notice.svelte';

  let tallies = $state.raw<Tally[]>();
  void api.statistics().then((result) => (tallies = toast.take(result)));

  const total = (key: 'wins' | 'losses'): number =>
    tallies?.reduce((sum, tally) => sum + tally[key], 0) ?? 0;
</script>

{#snippet figures(wins: number, losses: number)}
  <td class="number">{wins}</td>
  <td class="number">{losses}</td>
  <td class="number">{percent(wins, wins + losses)}</td>
{/snippet}

<Screen title="Statistics" page>
  {#if tallies?.length === 0}
    <Empty title="No finished games yet" advice="Finish a battle and your record begins here." />
  {:else if tallies}
    <div class="panel">
      <table aria-label="Wins and losses">
        <thead>
          <tr>
            <th>Rules</th>
            <th>Opponent</th>
            <th class="number">Wins</th>
            <th class="number">Losses</th>
            <th class="number">Win rate</th>
          </tr>
        </thead>
        <tbody>
          {#each tallies as { rules, opponent, wins, losses } (rules + opponent)}
            <tr>
              <td>{rules}</td>
              <td>{OPPONENTS[opponent].name}</td>
              {@render figures(wins, losses)}
            </tr>
          {/each}
          <tr>
            <th colspan="2" scope="row"><strong>All games</strong></th>
            {@render figures(total('wins'), total('losses'))}
          </tr>
        </tbody>
      </table>
    </div>
  {/if}
</Screen>
