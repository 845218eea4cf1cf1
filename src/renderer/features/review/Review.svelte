<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { clock } from '../../app/clock';
  import { gameTitle } from '../../app/display-names';
  import { navigation, routeTo, type Route } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import { Notice } from '../../ui/notice.svelte';
  import { giveUpHunt } from '../challenges/give-up';
  import HuntChoice from '../challenges/HuntChoice.svelte';
  import ShareButton from '../challenges/ShareButton.svelte';
  import ExportButton from '../transfer/ExportButton.svelte';
  import FullAnalysis from './FullAnalysis.svelte';
  import KeyMoments from './KeyMoments.svelte';
  import { verificationWarning } from './labels';
  import { Replay } from './replay.svelte';

  const { id, from }: { id: string; from: Route } = $props();
  const failure = new Notice();
  let replay = $state.raw<Replay>();
  let huntIsOpen = $state(false);

  const title = $derived(
    replay
      ? translate('review.game-title', {
          game: gameTitle(replay.recording.view, replay.recording.someoneElses),
        })
      : translate('review.title'),
  );

  const tag = $derived(replay && verificationWarning(replay.recording.view)?.label);

  const back = $derived({ label: translate('review.back'), go: () => navigation.go(from) });
  const onescape = (): void => (replay?.retry ? replay.goTo(replay.step) : back.go());

  void api.recording({ id: untrack(() => id) }).then((result) => {
    huntIsOpen = !result.ok && result.code === 'hunt-open';
    const recording = failure.unwrap(result);
    replay = recording && new Replay(recording, { bridge: api, clock, settings });
  });

  /** The ending that this was opened from must no longer offer the hunt. */
  async function giveUp(): Promise<void> {
    const { route } = navigation;
    if (!(await giveUpHunt(id))) return;
    const game = 'game' in from ? await api.openGame({ id }) : undefined;
    const back = game?.ok && 'view' in game.value ? routeTo(game.value) : from;
    if (navigation.route === route) navigation.go({ screen: 'review', id, from: back });
  }

  onDestroy(() => replay?.pause());
</script>

<Screen {title} {tag} {back} {onescape}>
  {#snippet tools()}
    {#if replay}
      <ShareButton view={replay.recording.view} someoneElses={replay.recording.someoneElses} />
    {/if}
    {#if !huntIsOpen}<ExportButton {id} />{/if}
  {/snippet}
  {#if replay?.full}
    <FullAnalysis {replay} />
  {:else if replay}
    <KeyMoments {replay} />
  {:else if failure.current}
    <div class="failure stack">
      <p role="alert">{failure.current.text}</p>
      {#if huntIsOpen}<HuntChoice {id} ongiveup={giveUp} />{/if}
    </div>
  {/if}
</Screen>

<style>
  .failure {
    place-content: center;
    justify-items: center;
    height: 100%;
  }
</style>
