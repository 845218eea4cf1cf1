<!-- @component A remote game, until both fleets are placed. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { FRIEND, PLAYER } from '../../../core/game/sides';
  import { isHalted, type View } from '../../../core/game/view';
  import type { Result } from '../../../core/result';
  import type { Layout } from '../../../core/rules/placement';
  import { sentences } from '../../../locales/format';
  import { distinctName } from '../../../core/rules/names';
  import { rulesName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { gameTitle, playerName } from '../../app/display-names';
  import { navigation, withoutMarks } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import Emblem from '../../art/Emblem.svelte';
  import { focused } from '../../ui/focus';
  import { toast } from '../../ui/notice.svelte';
  import { describeRules } from '../new-game/rule-sets';
  import { enemyPicture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import FleetEmblem from '../new-game/FleetEmblem.svelte';
  import Card from './Card.svelte';
  import { connection } from './connection.svelte';
  import Phrases from './Phrases.svelte';
  import Presence from './Presence.svelte';
  import { awaitedText } from './status-text';
  import Waiting from './Waiting.svelte';

  const { opened }: { opened: View } = $props();
  let view = $state.raw(untrack(() => opened));
  const { id, rules } = untrack(() => opened);

  async function onready(layout: Layout): Promise<Result<View>> {
    const { route } = navigation;
    const placed = await api.placeFleet({ id, layout });
    if (placed.ok && navigation.route === route) navigation.showGame(withoutMarks(placed.value));
    return placed;
  }

  function place(): void {
    const goBack = (): void => void connection.reopen();
    navigation.go({
      screen: 'placement',
      request: { rules, FriendStatus: Waiting, goBack, onready },
    });
  }

  async function withdraw(): Promise<void> {
    const { route } = navigation;
    if (toast.unwrap(await api.deleteGame({ id })) === undefined) return;
    if (navigation.route === route) navigation.go({ screen: 'friends' });
    toast.show(translate('offer.withdrawn'));
  }

  const spokenSummary = (): string =>
    sentences(
      translate('spoken.place', { place: gameTitle(view) }),
      awaitedText(view) ?? describeRules(rules),
    );

  onMount(() => {
    const { route } = navigation;
    function update(changed: View): void {
      if (changed.id !== id || navigation.route !== route) return;
      if (changed.remote?.stage === 'battle') navigation.showGame(withoutMarks(changed));
      else view = changed;
    }
    // The friend may have finished while this screen was on its way.
    void api.openGame({ id }).then((it) => it.ok && 'view' in it.value && update(it.value.view));
    return api.on('gameChanged', update);
  });
</script>

<Screen title={gameTitle(view)} {spokenSummary} page>
  {#snippet tools()}<Phrases {view} />{/snippet}
  <Card>
    <div class="seats">
      {#each [PLAYER, FRIEND] as const as side (side)}
        {#if side === FRIEND}<span class="eyebrow">{translate('lobby.against')}</span>{/if}
        <div>
          <Emblem seat={view.players[side]} {side} />
          <strong>{playerName(view.players[side])}</strong>
        </div>
      {/each}
    </div>
    <div class="rules">
      <div class="fleet"><FleetEmblem {rules} /></div>
      {#if rules.islands?.length}<div class="map">
          <Sea picture={enemyPicture(rules, [])} />
        </div>{/if}
      <div>
        <h2>{rulesName(distinctName(rules))}</h2>
        <p class="soft">{sentences(describeRules(rules), translate('lobby.toss'))}</p>
      </div>
    </div>
    <div class="foot">
      <Presence {view} />
      {#if connection.statusIn(view)?.ownOffer === id}
        <button class="danger" onclick={withdraw}>{translate('offer.withdraw')}</button>
      {/if}
      {#if view.remote?.stage === 'placing' && !isHalted(view)}
        <button class="primary" onclick={place} {@attach focused}>
          {translate('action.place-fleet')}
        </button>
      {:else if !isHalted(view)}
        <p class="eyebrow">{translate('lobby.placed')}</p>
      {/if}
    </div>
  </Card>
</Screen>

<style>
  .seats {
    --emblem: clamp(3rem, 12vh, 5.5rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-4);
    align-items: center;

    div {
      display: grid;
      gap: var(--space-2);
      place-items: start center;
      align-self: start;
      text-align: center;
    }

    strong {
      font: 700 1.4rem var(--font-display);
    }
  }

  .rules,
  .foot {
    display: flex;
    gap: var(--space-4);
    align-items: center;
  }

  .rules {
    padding-block: var(--space-3);
    border-block: 1px solid var(--rule);
  }

  .fleet {
    container-type: size;
    position: relative;
    flex: none;
    width: 8rem;
    height: 3.9rem;
    border-radius: var(--radius);
    background: linear-gradient(var(--water), var(--water-deep));
  }

  .map {
    flex: none;
    width: 3.9rem;
  }

  .foot {
    justify-content: space-between;
    min-height: 2.8rem;

    > :is(button, p) {
      flex: none;
    }
  }

  button {
    min-height: 2.8rem;
  }

  .danger {
    margin-left: auto;
  }

  .primary {
    min-width: 12rem;
    font-size: 1.15rem;
  }
</style>
