<!-- @component A mission's battle, with its objective, any prompts, and a debriefing for its ending. -->
<script lang="ts">
  import type { Bridge } from '../../../contract/operations';
  import type { SeatedGame } from '../../../contract/play';
  import { observationsOf } from '../../../core/game/arsenal';
  import { PLAYER } from '../../../core/game/sides';
  import { turnsLeft } from '../../../core/game/turns';
  import { mayFire } from '../../../core/game/view';
  import { promptFor } from '../../../core/voyage/prompts';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { navigation } from '../../app/navigation.svelte';
  import { announce } from '../../ui/announcer';
  import BattleScreen from '../battle/BattleScreen.svelte';
  import { goalText } from '../voyage/terms-text';
  import Debriefing from './Debriefing.svelte';
  import Orders from './Orders.svelte';
  import { promptNote, spokenPrompt } from './prompt-text';
  import PromptBubble from './PromptBubble.svelte';
  import PromptMarks from './PromptMarks.svelte';

  const { game, bridge }: { game: SeatedGame; bridge: Bridge } = $props();
  const { rules, mission } = $derived(game.view);

  let screen = $state<ReturnType<typeof BattleScreen>>();
  const battle = $derived(screen?.battle);
  /** What has landed. */
  const record = $derived(battle?.animator.record ?? game.view);
  const over = $derived(Boolean(game.view.outcome) || battle?.animator.decided === true);

  const left = $derived(turnsLeft({ rules, shots: record.shots }));
  const prompt = $derived(
    mission?.guided && !over ? promptFor(rules, observationsOf(record, PLAYER)) : null,
  );
  const news = $derived(
    sentences(
      left !== null &&
        translate('spoken.place', { place: translate('objective.turns-left', { turns: left }) }),
      prompt && spokenPrompt(rules, prompt),
    ),
  );

  function leave(): void {
    const won = battle?.view.outcome?.winner === PLAYER;
    navigation.go({ screen: 'voyage', [won ? 'played' : 'mission']: mission?.id });
  }

  /** Any try at a guided mission opens the next. */
  async function skip(): Promise<void> {
    const { route } = navigation;
    await battle?.resign();
    if (battle?.view.outcome && navigation.route === route)
      navigation.go({ screen: 'voyage', played: mission?.id });
  }

  /** The screen's own summary tells the first news. */
  let told: string | undefined;
  $effect(() => {
    told ??= news;
    if (!battle?.animator.idle || !mayFire(battle.view) || news === told) return;
    announce((told = news));
  });
</script>

{#snippet bubble()}
  {#if prompt}<PromptBubble {prompt} />{/if}
{/snippet}

<BattleScreen
  bind:this={screen}
  {game}
  {bridge}
  back={{ label: translate('voyage.title'), go: leave }}
  briefing={over ? '' : sentences(goalText(rules), news)}
  guidance={prompt ? bubble : undefined}
  cellNote={(cell) => prompt && promptNote(prompt, cell)}
>
  {#snippet orders()}<Orders {rules} {left} onskip={mission?.guided && skip} />{/snippet}
  {#snippet marks()}
    {#if prompt}<PromptMarks size={rules.size} {prompt} />{/if}
  {/snippet}
  {#snippet ending(view, card)}
    {#if mission}
      <Debriefing
        {view}
        terms={mission}
        {bridge}
        fresh={!game.view.outcome}
        onleave={leave}
        bind:covering={card.covering}
      />
    {/if}
  {/snippet}
</BattleScreen>
