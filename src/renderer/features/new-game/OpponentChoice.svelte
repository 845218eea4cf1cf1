<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import type { OpponentKind } from '../../../contract/history';
  import { LEVELS } from '../../../core/game/sides';
  import { levelName, translate } from '../../../locales/translate';
  import Insignia from '../../art/Insignia.svelte';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import CardGroup from './CardGroup.svelte';

  interface Props {
    chosen: OpponentKind;
    onchange: (opponent: OpponentKind) => void;
    /** Drawn after the last card. */
    children: Snippet;
  }

  const { chosen, onchange, children }: Props = $props();
</script>

<CardGroup title={translate('new-game.opponent')}>
  {#each LEVELS as level (level)}
    <ChoiceCard
      group="opponent"
      name={levelName(level)}
      description={translate(`level-summary.${level}`)}
      checked={level === chosen}
      onchange={() => onchange(level)}
    >
      <Insignia {level} />
    </ChoiceCard>
  {/each}
  <ChoiceCard
    group="opponent"
    name={translate('new-game.two-players')}
    description={translate('new-game.two-players-summary')}
    checked={chosen === 'friend'}
    onchange={() => onchange('friend')}
  >
    <span class="pair"><Users /></span>
  </ChoiceCard>
  {@render children()}
</CardGroup>

<style>
  .pair {
    display: grid;
    place-content: center;
    width: 2.65rem;
    color: var(--brass);
    font-size: 1.8rem;
  }
</style>
