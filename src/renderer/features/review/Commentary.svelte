<!-- @component The commentary on the shot under review, or on the player's retry of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasLuck, isBad, isOfAttack } from '../../../core/analysis/grading';
  import { isWeaponStep, struckIn } from '../../../core/coach/steps';
  import { cellName } from '../../../core/rules/coordinates';
  import { isArmed } from '../../../core/rules/rules';
  import { isHit, shipsAfloat } from '../../../core/rules/shots';
  import { count, list, sentences } from '../../../locales/format';
  import { personName, translate } from '../../../locales/translate';
  import HeatLegend from '../../board/HeatLegend.svelte';
  import { endEntry } from '../battle/log/entries';
  import { entryText } from '../battle/log/entry-text';
  import { attackName, attackVerdict, partGrades, weaponResult } from '../coach/attack-text';
  import ShotExplanation from '../coach/ShotExplanation.svelte';
  import GradeBadge from './GradeBadge.svelte';
  import type { Replay } from './replay.svelte';
  import RetryControls from './RetryControls.svelte';
  import { shooterOf, shotNumbers, verificationWarning } from './labels';
  import { verdict } from './verdict';

  const { replay, children }: { replay: Replay; children?: Snippet } = $props();
  const { view, someoneElses, expectedPeople } = $derived(replay.recording);
  const { played: shot, retry, judged, map, full, mayRetry, rules } = $derived(replay);
  const shooter = $derived(shot && shooterOf(replay.recording, shot.by));
  const warning = $derived(verificationWarning(view));

  const lengthsAfloat = $derived(
    shot && shipsAfloat(rules, replay.knownTo(shot.by)).map(({ length }) => count(length)),
  );

  const title = $derived.by(() => {
    if (!shot && view.remote?.dispute) return translate('review.no-result');
    if (!shot || !shooter)
      return view.outcome && entryText(endEntry(view, view.outcome, someoneElses));
    if (retry === 'choosing') return translate('review.choose-question');
    if (retry) {
      const cell = isOfAttack(retry)
        ? attackName(rules, retry.chosen.attack)
        : cellName(rules, retry.cell);
      return translate('review.this-time', { cell });
    }
    if (isWeaponStep(shot)) {
      const move = shotNumbers(replay.recording)[replay.step] ?? 0;
      const whose =
        !shooter.you && translate('review.listed-move', { name: shooter.name, you: false, move });
      return sentences(whose, weaponResult(rules, shot));
    }
    const values = { cell: cellName(rules, shot.cell), answer: shot.answer };
    return shooter.you
      ? translate('review.you-fired', values)
      : translate('review.fired', { name: shooter.name, ...values });
  });
</script>

<div class="commentary">
  <div role="status" aria-live={replay.playing ? 'off' : 'polite'}>
    <ShotExplanation {rules} reason={judged?.reason} you={Boolean(retry ?? shooter?.you)}>
      {#snippet heading()}
        <h2>
          {title}
          {#if judged}<GradeBadge assessment={judged} />{/if}
        </h2>
      {/snippet}
      {#if judged && isOfAttack(judged)}
        <p class={{ soft: judged.reason }}>
          {sentences(attackVerdict(rules, judged), partGrades(judged))}
        </p>
      {:else if judged}
        {const lucky = $derived(
          hasLuck(rules, [judged]) && !retry && shot && isBad(judged) && struckIn(shot).some(isHit),
        )}
        <p class={{ soft: judged.reason }}>
          {sentences(verdict(rules, judged.cell, judged), lucky && translate('verdict.lucky'))}
        </p>
      {:else if retry && !replay.notice.current}
        <p>{translate(isArmed(rules) ? 'review.choose-attack' : 'review.choose')}</p>
      {:else if !shot && warning}
        <p>{warning.explanation}</p>
      {/if}
      {#if lengthsAfloat && (retry ?? (full && judged?.reason))}
        <p class="soft">
          {translate('review.afloat', { lengths: list(lengthsAfloat, { type: 'conjunction' }) })}
        </p>
      {/if}
      {#if replay.odds?.assumesHabit}
        <p class="soft">{translate('review.enemy-habit')}</p>
      {:else if replay.odds?.learned}
        <p class="soft">
          {someoneElses
            ? translate('review.named-habits', { name: personName(view.players[0].name) })
            : translate('review.your-habits')}
        </p>
      {:else if expectedPeople && judged?.reason && !mayRetry}
        <p class="soft">{translate('review.expected-people')}</p>
      {/if}
      {#key replay.notice.current}
        {#if replay.notice.current}<p class="notice">{replay.notice.current.text}</p>{/if}
      {/key}
    </ShotExplanation>
  </div>
  <footer>
    {#if retry}
      <RetryControls {replay} />
    {:else if map}
      <HeatLegend {map} {rules} />
    {/if}
    {@render children?.()}
  </footer>
</div>

<style>
  .commentary {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: var(--space-1);
  }

  h2 {
    min-height: 1.6rem;
    padding-top: 0.1rem;
  }

  .notice {
    color: var(--bad);
  }

  footer {
    display: flex;
    gap: var(--space-2);
    align-items: end;
    justify-content: space-between;

    > :global(p) {
      font-size: 0.9rem;
      flex: auto;
      min-width: 0;
    }
  }
</style>
