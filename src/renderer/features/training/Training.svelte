<script lang="ts">
  import { onMount } from 'svelte';
  import type { TopicChoice } from '../../../contract/training';
  import { distinctName } from '../../../core/rules/names';
  import { rulesName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import { playSound } from '../../app/sound';
  import { announce } from '../../ui/announcer';
  import Bunting from '../../art/Bunting.svelte';
  import { DrillSession } from './drill-session.svelte';
  import { tallyText } from './drill-text';
  import HidingDrill from './HidingDrill.svelte';
  import NoDrill from './NoDrill.svelte';
  import SetResult from './SetResult.svelte';
  import ShotDrill from './ShotDrill.svelte';
  import Topics from './Topics.svelte';

  const PREFETCH_MS = 100;

  const { topic = 'mix' }: { topic?: TopicChoice } = $props();
  const session = new DrillSession({
    bridge: api,
    announce,
    playSound,
    confirmsShots: () => settings.current.confirmShots,
  });
  const { question, answer, results, size, finished } = $derived(session);
  const number = $derived(results.length + (answer ? 0 : 1));

  /** The key that skips an animation must not go on to press Next. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!session.playing) return;
    if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
    session.reveal();
  }

  // The answer is painted first.
  $effect(() => {
    if (!answer) return;
    const idle = requestIdleCallback(() => void session.prefetch(), { timeout: PREFETCH_MS });
    return () => cancelIdleCallback(idle);
  });

  onMount(() => {
    const stop = api.on('trainingProgress', (progress) => session.setProgress(progress));
    void session.choose(topic);
    return () => {
      stop();
      void api.leaveTraining();
    };
  });
</script>

<svelte:window {onkeydowncapture} onpointerdown={() => session.reveal()} />

<Screen
  title={translate('training.title')}
  tag={question && !finished ? rulesName(distinctName(question.rules)) : undefined}
>
  <div class="training">
    {#if finished}
      <SetResult {session} />
    {:else if question}
      <div class="set">
        <p class="eyebrow">
          {translate('training.place-in-set', { number, size })}
          <span class="unseen">{results.length > 0 ? tallyText(results) : ''}</span>
        </p>
        <Bunting {results} {size} />
      </div>
      {#if question.topic === 'hiding'}
        {#key question}<HidingDrill {question} {session} />{/key}
      {:else}
        <ShotDrill {question} {session} />
      {/if}
    {:else}
      <NoDrill {session} />
    {/if}
    <Topics {session} />
  </div>
</Screen>

<style>
  .training {
    --board: max(13rem, min(100vw - 24rem, 100vh - 4.4rem));
    --gap: var(--space-1);
    --text: 1rem;
    --display: 1.35rem;
    --action: 2.4rem;

    display: grid;
    grid-template:
      'picture set' auto
      'picture words' 1fr
      'picture topics' auto
      / var(--board) minmax(0, 42rem);
    column-gap: var(--space-4);
    justify-content: center;
    min-height: min(100%, max(var(--board) + 1rem, 40rem));
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
  }

  .set {
    position: relative;
    display: grid;
    grid-area: set;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    margin-bottom: var(--gap);
  }

  @media (width >= 1100px) and (height >= 680px) {
    .training {
      --board: min(100vw - 36rem, 100vh - 4.8rem);
      --gap: var(--space-4);
      --text: 1.15rem;
      --display: 2.1rem;
      --action: 3rem;

      column-gap: var(--space-5);
      padding-right: var(--space-5);
    }
  }
</style>
