<!-- @component The game's figures, each with its meaning and the player's usual one, and Admiral's remarks. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { atOneKeyboard } from '../../../../core/game/mode';
  import { shotsOrTurnsOf } from '../../../../core/game/score';
  import type { View } from '../../../../core/game/view';
  import { isArmed, isPureChance } from '../../../../core/rules/rules';
  import { count, decimal, NO_FIGURE, percent, signed } from '../../../../locales/format';
  import { translate } from '../../../../locales/translate';
  import { settings } from '../../../app/settings.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { jointSubjectOf } from '../log/entries';
  import type { EndingStats } from './ending-stats.svelte';

  type Figure = number | null | undefined;

  const { view, stats, won }: { view: View; stats: EndingStats; won: boolean } = $props();
  const { usual, accuracy, luck, hiding, admiralsShots, recognised } = $derived(stats);

  const owner = $derived(jointSubjectOf(view, view.side));
  const armed = $derived(isArmed(view.rules));
  const score = $derived(shotsOrTurnsOf(view, view.side));
  /** A friend's fleet comes only after the end, if at all. A daily has its par instead. */
  const triesAdmiral = $derived(
    (view.remote?.verified ?? true) && view.mode !== 'daily' && !view.hunt?.open,
  );

  const show = (value: Figure, format: (value: number) => string): string =>
    value === undefined ? translate('ending.working') : value === null ? NO_FIGURE : format(value);
  const exceeds = (a: Figure, b: Figure): boolean =>
    typeof a === 'number' && typeof b === 'number' && a > b;

  const figures = $derived([
    {
      label: translate(armed ? 'ending.turns' : 'ending.shots'),
      value: count(score),
      usual: translate('ending.usual-win', { figure: show(usual?.score, decimal) }),
      known: usual?.score,
      better: won && exceeds(usual?.score, score),
    },
    {
      label: translate('ending.accuracy'),
      absent: isPureChance(view.rules) && !armed,
      meaning: translate('ending.accuracy-meaning'),
      value: show(accuracy, percent),
      usual: translate('ending.usual', { figure: show(usual?.accuracy, percent) }),
      known: usual?.accuracy,
      better: exceeds(accuracy, usual?.accuracy),
    },
    {
      label: translate('ending.luck'),
      meaning: translate('ending.luck-meaning'),
      value: show(luck, signed),
      usual: translate('ending.usual', { figure: show(usual?.luck, signed) }),
      known: usual?.luck,
      better: exceeds(luck, usual?.luck),
    },
  ]);

  onMount(() => {
    if (recognised === undefined) void stats.loadFigures();
  });

  $effect(() => {
    if (triesAdmiral && recognised !== undefined && admiralsShots === undefined)
      void stats.loadAdmiralsShots();
  });
</script>

{#if score > 0}
  {#if atOneKeyboard(view)}<h3 class="eyebrow">{translate('ending.figures-of', owner)}</h3>{/if}
  <dl>
    {#each figures.filter(({ absent }) => !absent) as figure (figure.label)}
      <div>
        <dt>{figure.label}</dt>
        <dd class={['value', { better: figure.better }]}>{figure.value}</dd>
        {#if figure.meaning}<dd class="soft">{figure.meaning}</dd>{/if}
        {#if typeof figure.known === 'number'}<dd class="soft usual">{figure.usual}</dd>{/if}
      </div>
    {/each}
  </dl>
{/if}
{#if triesAdmiral && admiralsShots !== null}
  <p>
    {admiralsShots === undefined
      ? translate('ending.admiral-working')
      : translate('ending.admiral', { ...owner, armed, score: Math.round(admiralsShots) })}
  </p>
{/if}
{#if hiding !== 0}
  <p>{translate('review.hiding', { harder: hiding < 0, hits: Math.abs(hiding) })}</p>
{/if}
{#if recognised}
  <div class="note">
    <p>{translate('ending.recognised', { what: recognised })}</p>
    <Switch
      label={translate('ending.learning')}
      checked={settings.current.learning}
      onchange={(learning) => settings.change({ learning })}
    />
  </div>
{/if}

<style>
  dl > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    padding-block: var(--space-1);
    border-top: 1px solid var(--rule);

    &:last-child {
      border-bottom: 1px solid var(--rule);
    }
  }

  dt {
    font-weight: 600;
  }

  .value {
    font: 700 1.25rem / 1.2 var(--font-display);
  }

  .better {
    color: var(--good);
  }

  .soft {
    grid-column: 1 / -1;
    font-size: 0.85rem;
  }

  .usual {
    text-align: right;
  }

  .note {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--brass-wash);
  }
</style>
