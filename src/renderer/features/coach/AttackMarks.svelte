<!-- @component The cells that an attack covered, and those of the better one: a child of `Sea`. `--bare-wash` is how strongly a bare one is filled. -->
<script lang="ts">
  import { isBad, type AttackAssessment, type AttackOdds } from '../../../core/analysis/grading';
  import { usesWeapon } from '../../../core/rules/weapons';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import CellOverlay from '../../board/CellOverlay.svelte';
  import { fillPath, outlinePath } from '../../board/outline';

  interface Props {
    size: number;
    assessment: AttackAssessment;
    /** The better attack is not to be given away. */
    secret?: boolean;
    /** Without the weapons' icons, for a small board or one with figures in its cells. */
    bare?: boolean;
  }

  const { size, assessment, secret = false, bare = false }: Props = $props();

  const marks = $derived.by((): (AttackOdds & { tone: 'poor' | 'better' })[] => {
    const { chosen, better } = assessment;
    if (!better || !isBad(assessment)) return [{ ...chosen, tone: 'better' }];
    const poor = { ...chosen, tone: 'poor' } as const;
    return secret ? [poor] : [poor, { ...better, tone: 'better' }];
  });

  /** Where the attack was aimed: its centre, or where a torpedo enters. */
  const aimedAt = ({ attack, cells }: AttackOdds): number =>
    usesWeapon(attack) ? attack.cell : (cells[0] ?? 0);
  const shareCell = $derived(new Set(marks.map(aimedAt)).size < marks.length);
</script>

<svg viewBox="0 0 {size} {size}">
  {#each marks as { tone, cells } (tone)}
    <g class={tone} data-cells={cells.join(' ')}>
      <path class={['wash', { bare }]} d={fillPath(size, cells)} />
      <path class="halo" d={outlinePath(size, cells)} />
    </g>
  {/each}
  <!-- The dashes go last, so that both show along a side that the two share. -->
  {#each marks.toReversed() as { tone, cells } (tone)}
    <path class={['edge', tone]} d={outlinePath(size, cells)} />
  {/each}
</svg>
{#each bare ? [] : marks as mark (mark.tone)}
  <CellOverlay {size} cell={aimedAt(mark)}>
    <span class={['badge', mark.tone, { aside: shareCell }]}>
      <WeaponIcon weapon={usesWeapon(mark.attack) ? mark.attack.weapon : 'shot'} />
    </span>
  </CellOverlay>
{/each}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
  }

  .poor {
    --tone: var(--bad);
  }

  .better {
    --tone: var(--good);
  }

  .wash {
    fill: var(--tone);
    opacity: 0.35;

    &.bare {
      opacity: var(--bare-wash, 0.2);
    }
  }

  .halo {
    stroke: var(--panel);
    stroke-width: 0.16;
  }

  .edge {
    stroke: var(--tone);
    stroke-width: 0.09;

    &.poor {
      stroke-dasharray: 0.14 0.2;
    }
  }

  /* The shapes and colours of a plain shot's marks. */
  .badge {
    display: grid;
    margin: 10%;
    padding: 12%;
    border: 0.14rem solid var(--tone);

    > :global(svg) {
      width: 100%;
      height: 100%;
    }

    &.poor {
      border-radius: 15%;
      background: var(--tone);
      color: var(--panel);
    }

    &.better {
      border-radius: 50%;
      background: var(--panel);
      color: var(--tone);
    }
  }

  .aside.poor {
    translate: -35% -35%;
  }

  .aside.better {
    translate: 35% 35%;
  }

  @media (forced-colors: active) {
    svg,
    .badge {
      --panel: Canvas;
      --good: CanvasText;
      --bad: Highlight;

      forced-color-adjust: none;
    }
  }
</style>
