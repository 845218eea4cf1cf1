<!-- @component The game's figures, beside the player's usual ones where there are any. -->
<script lang="ts">
  import type { EarlierGames } from '../../../../contract/ending';
  import { count, decimal, NO_FIGURE, percent, signed } from '../../../../locales/format';
  import { translate } from '../../../../locales/translate';

  type Figure = number | null | undefined;

  interface Props {
    shots: number;
    won: boolean;
    /** False in a game of pure chance, which has no accuracy. */
    graded: boolean;
    /** Undefined while they are being worked out. */
    accuracy: Figure;
    luck: Figure;
    usual: EarlierGames['usual'] | undefined;
  }

  const { shots, won, graded, accuracy, luck, usual }: Props = $props();

  const show = (value: Figure, format: (value: number) => string): string =>
    value === undefined ? translate('ending.working') : value === null ? NO_FIGURE : format(value);
  const exceeds = (a: Figure, b: Figure): boolean =>
    typeof a === 'number' && typeof b === 'number' && a > b;

  const tiles = $derived([
    {
      label: translate('ending.shots'),
      value: count(shots),
      usual: translate('ending.usual-win', { figure: show(usual?.shots, decimal) }),
      known: usual?.shots,
      better: won && exceeds(usual?.shots, shots),
    },
    {
      label: translate('ending.accuracy'),
      absent: !graded,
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
</script>

<dl>
  {#each tiles.filter(({ absent }) => !absent) as tile (tile.label)}
    <div title={tile.meaning}>
      <dt class="eyebrow">{tile.label}</dt>
      <dd class={['value', { better: tile.better }]}>{tile.value}</dd>
      {#if typeof tile.known === 'number'}<dd class="soft">{tile.usual}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-1);
    padding-block: clamp(0.15rem, 1.5cqh, 0.75rem);
    border-block: 1px solid var(--rule);
    overflow-wrap: normal;
    text-align: center;
  }

  dt {
    letter-spacing: 0.06em;
  }

  .value {
    font: 700 clamp(1.2rem, 5cqh, 1.8rem) / 1.2 var(--font-display);
  }

  .better {
    color: var(--good);
  }

  .soft {
    font-size: 0.85rem;
    line-height: 1.1;
  }
</style>
