<!-- @component The score sheet: each side's skill and luck, over the column of its shots. -->
<script lang="ts">
  import type { JudgedStep } from '../../../contract/review';
  import { accuracyOf, hasLuck, luckOf } from '../../../core/analysis/grading';
  import { isArmed, isPureChance } from '../../../core/rules/rules';
  import {
    COMPUTER,
    isAdmiral,
    PLAYER,
    rulesOfShooter,
    sidesFiring,
    type Side,
  } from '../../../core/game/sides';
  import { NO_FIGURE, percent, sentences, signed } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import LegendItem from '../../ui/charts/LegendItem.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf } from './labels';
  import ShotList from './ShotList.svelte';

  const { replay }: { replay: Replay } = $props();
  const { recording, review } = $derived(replay);
  const shooters = $derived(
    sidesFiring(recording.view.rules, 0).map((side) => shooterOf(recording, side)),
  );

  const explanation = $derived.by(() => {
    if (isArmed(recording.view.rules)) return 'review.armed-explanation';
    return isPureChance(recording.view.rules)
      ? 'review.ungraded-explanation'
      : 'review.explanation';
  });

  const againstAdmiral = $derived(isAdmiral(recording.view.players[COMPUTER]));
  const shotsOf = (side: Side): JudgedStep[] => review?.steps.filter(({ by }) => by === side) ?? [];
  /** The first side's, with Admiral's hiding set apart. */
  let ownLuck = $state<number | null>();
  /** The hits that the hiding gave, or took away. */
  const hiding = $derived(
    typeof ownLuck === 'number' ? Math.round(luckOf(shotsOf(PLAYER)) - ownLuck) : 0,
  );

  $effect(() => {
    if (!againstAdmiral || !hasLuck(recording.view.rules, shotsOf(PLAYER))) return;
    void api.luckAgainstAdmiral({ id: recording.view.id }).then((answer) => {
      ownLuck = answer.ok ? answer.value : null;
    });
  });
</script>

<aside class="panel" aria-label={translate('review.summary')}>
  <table aria-label={translate('review.skill-and-luck')} aria-busy={!review}>
    <thead class="unseen">
      <tr>
        <th>{translate('review.side')}</th>
        <th>{translate('review.accuracy')}</th>
        <th>{translate('review.luck')}</th>
      </tr>
    </thead>
    <tbody>
      {#each shooters as { side, name, you, colour } (side)}
        {const shots = $derived(shotsOf(side))}
        {const luck = $derived(againstAdmiral && side === PLAYER ? ownLuck : luckOf(shots))}
        {const accuracy = $derived(accuracyOf(shots))}
        <tr>
          <th scope="row">
            <LegendItem {colour}>{you ? translate('name.you') : name}</LegendItem>
          </th>
          <td data-label={translate('review.accuracy')}>
            {accuracy === null ? NO_FIGURE : percent(accuracy)}
          </td>
          <td data-label={translate('review.luck')}>
            {!hasLuck(rulesOfShooter(recording.view.rules, side), shots) || luck === null
              ? NO_FIGURE
              : luck === undefined
                ? '…'
                : signed(luck)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <ShotList {replay} />
  <p class="soft">
    {sentences(
      translate(explanation),
      hiding !== 0 && translate('review.hiding', { harder: hiding < 0, hits: Math.abs(hiding) }),
    )}
  </p>
</aside>

<style>
  aside {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
  }

  /* Each side's row is drawn as the head of its column of shots. */
  table {
    display: block;
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--rule);
  }

  tbody,
  tbody tr {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  th,
  td {
    padding: 0 var(--space-1);
    overflow: hidden;
    border: 0;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  tbody th {
    grid-column: 1 / -1;
    font-weight: 600;
  }

  td {
    font: 700 1.3rem / 1.2 var(--font-display);

    &::after {
      content: attr(data-label) / '';
      display: block;
      color: var(--ink-soft);
      font: 400 0.8rem / 1.1 var(--font-text);
    }
  }

  p {
    padding: var(--space-1) var(--space-1) 0;
    border-top: 1px solid var(--rule);
    font-size: 0.8rem;
    line-height: 1.2;
  }
</style>
