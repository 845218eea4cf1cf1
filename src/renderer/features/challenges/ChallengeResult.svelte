<!-- @component The ending's part for a daily, a challenge or a hunt: the score, or the way to get one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { DailyStatus } from '../../../contract/challenges';
  import { challengeScoreOf } from '../../../core/challenges/score';
  import { MODES } from '../../../core/game/mode';
  import type { View } from '../../../core/game/view';
  import { isArmed } from '../../../core/rules/rules';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { showFleet } from './give-up';
  import HuntChoice from './HuntChoice.svelte';
  import { parTarget, senderTarget, verdictOf } from './score-text';
  import Scores from './Scores.svelte';
  import ShareButton from './ShareButton.svelte';

  const { view }: { view: View } = $props();
  let daily = $state.raw<DailyStatus>();
  let par = $state<number | null>(null);

  const { fixedFleet } = $derived(MODES[view.mode]);
  const score = $derived(challengeScoreOf(view));
  const target = $derived(view.daily ? parTarget(par) : view.sender && senderTarget(view.sender));
  const verdict = $derived(verdictOf(view.rules, score, target));
  const standing = $derived(daily?.days.find(({ date }) => date === view.daily)?.standing);

  onMount(() => {
    if (!view.daily) return;
    const day = { date: view.daily };
    void api.daily(day).then((status) => status.ok && (daily = status.value));
    void api.dailyPar(day).then((worked) => worked.ok && (par = worked.value));
  });
</script>

{#if view.hunt?.open}
  <div class="result">
    <p>{sentences(translate('hunt.offer'), isArmed(view.rules) && translate('hunt.no-weapons'))}</p>
    <HuntChoice id={view.id} ongiveup={() => showFleet(view.id)} />
  </div>
{:else if fixedFleet || (view.hunt && score)}
  <div class="result">
    <div class="row scores">
      <Scores rules={view.rules} {score} {target} won={verdict.won} />
      {#if fixedFleet}<ShareButton {view} look={view.daily ? 'primary' : ''} />{/if}
    </div>
    <p>
      <strong class={{ won: verdict.won }}>{verdict.text}</strong>
      {#if view.daily}<span class="soft">{translate('daily.par-meaning')}</span>{/if}
    </p>
    {#if daily}
      <p class="soft">
        {standing === 'late'
          ? translate('ending.late')
          : translate('daily.streak', { days: daily.streak })}
      </p>
    {/if}
  </div>
{/if}

<style>
  .result {
    --figure: clamp(1.6rem, 8vh, 3.6rem);

    display: grid;
    gap: min(var(--space-2), 1vh);
  }

  .scores {
    justify-content: space-between;
  }

  .won {
    color: var(--brass);
  }
</style>
