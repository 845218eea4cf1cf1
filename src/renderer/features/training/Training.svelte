<script lang="ts">
  import { onMount } from 'svelte';
  import { rulesName, translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import Screen from '../../app/Screen.svelte';
  import { settings } from '../../app/settings.svelte';
  import Alert from '../../ui/Alert.svelte';
  import { announce } from '../../ui/announcer';
  import { focused } from '../../ui/focus';
  import FireControls from '../battle/FireControls.svelte';
  import Rank from '../progress/Rank.svelte';
  import DrillBoard from './DrillBoard.svelte';
  import Feedback from './Feedback.svelte';
  import NoDrill from './NoDrill.svelte';
  import { DrillSession } from './drill-session.svelte';
  import Topics from './Topics.svelte';

  const PREFETCH_MS = 100;

  const session = new DrillSession({
    bridge: api,
    announce,
    confirmsShots: () => settings.current.confirmShots,
  });
  const { question, answer, results, notice, aiming } = $derived(session);
  let board = $state<{ focus(): void }>();
  let controls = $state<{ focus(): void }>();

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    if (startsCoordinate(key)) controls?.focus();
    else if (key.startsWith('Arrow') && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      board?.focus();
    }
  }

  // The answer is painted first.
  $effect(() => {
    if (!answer) return;
    const idle = requestIdleCallback(() => void session.prefetch(), { timeout: PREFETCH_MS });
    return () => cancelIdleCallback(idle);
  });

  onMount(() => {
    const stop = api.on('trainingProgress', (progress) => session.setProgress(progress));
    void session.next();
    return () => {
      stop();
      void api.leaveTraining();
    };
  });
</script>

<svelte:window {onkeydown} />

<Screen title={translate('training.title')}>
  <div class="training">
    {#if question}
      <div class="board"><DrillBoard bind:this={board} {question} {session} /></div>
      <div class="console panel">
        <div>
          <p class="eyebrow">
            <span>{rulesName(question.rules.name)}</span>
            {#if results.length > 0}
              {const right = $derived(results.filter(Boolean).length)}
              <span>{translate('training.tally', { right, count: results.length })}</span>
            {/if}
          </p>
          <h2>{translate(`training.topic.${question.topic}`)}</h2>
        </div>
        {#if answer}
          <Feedback {answer} />
          <Alert {notice} />
          <button class="primary" onclick={() => session.next()} {@attach focused}>
            {translate('training.next')}
          </button>
        {:else}
          <p>{translate(`training.task.${question.topic}`)}</p>
          {#key question}
            <FireControls bind:this={controls} {aiming} {notice}>
              <p class="soft">{translate('training.one-shot')}</p>
            </FireControls>
          {/key}
        {/if}
      </div>
    {:else}
      <div class="no-drill"><NoDrill {session} /></div>
    {/if}
    <div class="side">
      <Topics {session} />
      <Rank />
    </div>
  </div>
</Screen>

<style>
  .training {
    --board: min(100vw - 41.5rem, 100vh - 7.4rem);

    display: grid;
    grid-template: minmax(0, calc(var(--board) + 3.05rem)) / var(--board) minmax(0, 22rem) 20rem;
    gap: var(--space-3);
    place-content: center;
    height: 100%;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-1);
  }

  .no-drill {
    grid-column: 1 / 3;
  }

  .console,
  .side {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    overflow: hidden auto;
  }

  .eyebrow {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    margin-bottom: var(--space-1);
    overflow-wrap: anywhere;
  }

  .console > :global([role='alert']:not(:has(span:not(:empty)))) {
    position: absolute;
  }

  button {
    flex: none;
    margin-top: auto;
  }

  @media (height >= 700px) and (aspect-ratio >= 3/2) {
    .console {
      gap: var(--space-4);
      padding: var(--space-5);
      font-size: 1.15rem;
    }

    h2 {
      font-size: 1.6rem;
    }
  }

  /* With no room for three columns, the board stays in sight while the other two scroll as one. */
  @media (aspect-ratio < 3/2), (width < 900px), (height < 360px) {
    .training {
      --board: min(100vw - 22rem, 100vh - 7.4rem);

      grid-template: auto 1fr / max(var(--board), 13rem) minmax(0, 22rem);
      height: auto;
      min-height: 100%;
    }

    .board,
    .no-drill {
      position: sticky;
      top: var(--space-2);
      grid-area: 1 / 1 / 3;
      align-self: start;
    }

    .console,
    .side {
      grid-column: 2;
      overflow: visible;
    }
  }

  @media (width < 760px) {
    .training {
      --board: min(100vw - 18rem, 100vh - 4.5rem);
    }
  }
</style>
