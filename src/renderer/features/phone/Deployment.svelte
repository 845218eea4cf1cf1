<!-- @component A game with a phone until both fleets are placed, on either screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { otherSide } from '../../../core/game/sides';
  import type { View } from '../../../core/game/view';
  import type { Result } from '../../../core/result';
  import type { Layout } from '../../../core/rules/placement';
  import { translate } from '../../../locales/translate';
  import { gameTitle, playerName } from '../../app/display-names';
  import { getExit } from '../../app/exit';
  import Screen from '../../app/Screen.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { focused } from '../../ui/focus';
  import type { PlacementBridge } from '../placement/drafts';
  import Placement from '../placement/Placement.svelte';
  import Card from '../remote/Card.svelte';

  interface Props {
    view: View;
    bridge: PlacementBridge;
    deploy: (layout: Layout) => Promise<Result<unknown>>;
    tools?: Snippet;
    status?: Snippet;
  }

  const { view, bridge, deploy, tools, status }: Props = $props();
  const { rules, side, players } = $derived(view);
  const placed = $derived(!view.unplaced?.includes(side));
  const other = $derived(otherSide(side));
  const news = $derived(translate('presence.placing', { name: playerName(players[other]) }));
  const awaited = $derived(!view.unplaced?.includes(other));
  const goBack = getExit().toMenu && ((): void => void (placing = false));
  // The guest has just been looking at the computer's screen, so the host's fleet waits for a press.
  let placing = $state(!goBack);
</script>

{#if placing && !placed}
  <Placement request={{ rules, goBack, onready: deploy }} {bridge}>
    <p class={['waiting', { awaited }]}>
      {translate(awaited ? 'news.placed' : 'presence.placing-too', {
        name: playerName(players[other]),
      })}
    </p>
  </Placement>
{:else}
  <Screen title={gameTitle(view)} spokenSummary={placed ? () => news : undefined} {tools} page>
    <Card>
      <div class="seats">
        {#each [side, other] as seat (seat)}
          {#if seat === other}<span class="eyebrow">{translate('lobby.against')}</span>{/if}
          <div>
            <Emblem seat={players[seat]} side={seat} />
            <strong>{playerName(players[seat])}</strong>
          </div>
        {/each}
      </div>
      <div class="foot">
        {#if placed}
          <h2>{translate('lobby.placed')}</h2>
          <p>{news}</p>
          <p class="soft">{translate('lobby.toss')}</p>
        {:else}
          <p>{translate('phone.look-away')}</p>
          <button class="primary" onclick={() => (placing = true)} {@attach focused}>
            {translate('action.place-fleet')}
          </button>
        {/if}
        {@render status?.()}
      </div>
    </Card>
  </Screen>
{/if}

<style>
  /* Two lines at most, so that the board never moves under a drag. */
  .waiting {
    max-width: min(24rem, 48vw);
    max-height: 2lh;
    padding-inline: var(--space-2);
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.9rem;
    line-height: 1.15;
    text-align: right;
    overflow-wrap: anywhere;
  }

  .awaited {
    color: var(--brass);
    font-weight: 600;
  }

  .seats {
    --emblem: clamp(3rem, 12vh, 5.5rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }

  .seats div,
  .foot {
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    text-align: center;
  }

  strong {
    font: 700 1.4rem var(--font-display);
  }

  .foot {
    padding-top: var(--space-4);
    border-top: 1px solid var(--rule);
  }
</style>
