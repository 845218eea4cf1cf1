<!-- @component The opponents as rising steps, each with the player's record, and then a second person. -->
<script lang="ts">
  import type { OpponentKind } from '../../../contract/history';
  import type { ServiceRecord } from '../../../contract/statistics';
  import { LEVELS, type Level } from '../../../core/game/sides';
  import type { ShipClass } from '../../../core/rules/rules';
  import { levelName, translate } from '../../../locales/translate';
  import Badge from '../../art/Badge.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import Sailing from '../../art/scene/Sailing.svelte';
  import ChoiceCard from './ChoiceCard.svelte';

  interface Props {
    /** Both are absent until the record has been read. */
    chosen?: OpponentKind;
    record?: ServiceRecord['opponents'];
    onchange: (opponent: OpponentKind) => void;
  }

  const { chosen, record, onchange }: Props = $props();
  const id = $props.id();

  const FLAGSHIPS: Record<Level, ShipClass> = {
    cadet: { name: 'Patrol Boat', length: 2 },
    lieutenant: { name: 'Destroyer', length: 3 },
    captain: { name: 'Battleship', length: 4 },
    admiral: { name: 'Aircraft Carrier', length: 5 },
  };

  const UNPLAYED = { wins: 0, losses: 0, beaten: false };

  const summaryOf = (opponent: OpponentKind): string =>
    translate(opponent === 'friend' ? 'new-game.two-players-summary' : `level-summary.${opponent}`);
</script>

<div class="ladder" role="group" aria-labelledby={id}>
  <p>
    <span {id} class="eyebrow">{translate('new-game.opponent')}</span>
    {#if chosen}<span class="summary" aria-hidden="true">{summaryOf(chosen)}</span>{/if}
  </p>
  <div class="steps">
    {#each LEVELS as level, step (level)}
      {const { wins, losses, beaten } = $derived(record?.[level] ?? UNPLAYED)}
      <div style:--step={step}>
        <ChoiceCard
          group="opponent"
          name={levelName(level)}
          description={summaryOf(level)}
          described
          note={wins + losses > 0 ? translate('new-game.record', { wins, losses }) : undefined}
          mark={beaten ? translate('new-game.beaten') : undefined}
          checked={level === chosen}
          onchange={() => onchange(level)}
        >
          <span class="ship" style:--length={FLAGSHIPS[level].length}>
            <Sailing {...FLAGSHIPS[level]} />
          </span>
          <span class="badge"><Badge {level} {beaten} /></span>
        </ChoiceCard>
      </div>
    {/each}
    <div class="person">
      <ChoiceCard
        group="opponent"
        name={translate('new-game.two-players')}
        description={summaryOf('friend')}
        described
        checked={chosen === 'friend'}
        onchange={() => onchange('friend')}
      >
        <span class="pair">
          {#each [0, 1] as const as side (side)}<Emblem
              seat={{ kind: 'human', name: '' }}
              {side}
            />{/each}
        </span>
      </ChoiceCard>
    </div>
  </div>
</div>

<style>
  .ladder {
    --name-size: 1.4rem;
    --picture: 1 0 2.4rem;
    --rise: 9%;

    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-1);
  }

  p {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
  }

  .summary {
    display: none;
  }

  .steps {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(5, minmax(0, 1fr));
    gap: var(--space-3);
    align-items: end;

    > div {
      display: grid;
      min-height: calc(100% - (3 - var(--step, 0)) * var(--rise));
    }
  }

  .person {
    --name-size: 1.1rem;

    margin-left: var(--space-3);
  }

  .ship {
    position: absolute;
    top: 56%;
    left: 55%;
    width: min(56cqw + var(--step) * 11cqw, 150cqh);
    aspect-ratio: var(--length);
    translate: -50% -50%;
    rotate: -27deg;

    @container (aspect-ratio < 1.5) {
      width: min(66cqw + var(--step) * 18cqw, 108cqh);
      rotate: -45deg;
    }
  }

  .badge {
    --emblem: min(3.8rem, 68cqh);

    position: absolute;
    inset: min(0.7rem, 16cqh) auto auto var(--space-3);
  }

  .pair {
    --emblem: min(3.8rem, 68cqh);

    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  @media (height < 680px) {
    .ladder {
      --name-size: 1.15rem;
      --rise: 7%;
    }

    p {
      min-height: 1lh;
    }

    .summary {
      display: inline;
    }

    .steps {
      gap: var(--space-2);
    }

    .person {
      --name-size: 1rem;
    }
  }

  @media (width < 760px), (height < 360px) {
    .ladder {
      --picture: 1 0 5rem;
      --rise: 0%;
    }

    .steps {
      grid-template: none / repeat(auto-fill, minmax(9rem, 1fr));
      align-items: stretch;
    }

    .person {
      margin: 0;
    }
  }
</style>
