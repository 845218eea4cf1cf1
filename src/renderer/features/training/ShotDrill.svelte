<!-- @component A drill that takes one shot, or under rules with weapons one move. -->
<script lang="ts">
  import type {
    AnsweredAttack,
    AttackQuestion,
    Question,
    ShotQuestion,
  } from '../../../contract/training';
  import { translate } from '../../../locales/translate';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import FleetList from '../../board/FleetList.svelte';
  import { boardTitle } from '../../board/labels';
  import Alert from '../../ui/Alert.svelte';
  import FireControls from '../battle/FireControls.svelte';
  import AttackBoard from './AttackBoard.svelte';
  import AttackFeedback from './AttackFeedback.svelte';
  import DrillBoard from './DrillBoard.svelte';
  import type { DrillSession } from './drill-session.svelte';
  import { observationsIn, stockText, type Answer, type GradedDrill } from './drill-text';
  import Feedback from './Feedback.svelte';
  import NextButton from './NextButton.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    question: ShotQuestion | AttackQuestion;
    session: DrillSession;
  }

  const { question, session }: Props = $props();
  const { notice, aiming, answer, stock } = $derived(session);
  const { rules } = $derived(question);
  const ofShot = (answer: Answer | null): GradedDrill | null =>
    answer && 'drill' in answer ? answer : null;
  const ofAttack = (answer: Answer | null): AnsweredAttack | null =>
    answer && 'judgement' in answer ? answer : null;
  const withShots = (next: Question | null): ShotQuestion | null =>
    next && 'shots' in next ? next : null;

  let allOdds = $state(false);
  let board = $state<{ focus(): void }>();
  let controls = $state<{ focus(): void }>();

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    if (startsCoordinate(key)) controls?.focus();
    else if (
      key.startsWith('Arrow') &&
      event.target instanceof HTMLInputElement &&
      event.target.type !== 'radio'
    ) {
      event.preventDefault();
      board?.focus();
    }
  }
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet picture()}
    {#if 'known' in question}
      <AttackBoard
        bind:this={board}
        {question}
        {aiming}
        flying={ofAttack(session.playing)?.judgement.chosen.cells[0]}
        onland={() => session.reveal()}
        answer={ofAttack(answer)}
        {allOdds}
      />
    {:else}
      <DrillBoard
        bind:this={board}
        {question}
        upcoming={withShots(session.upcoming)}
        {aiming}
        flying={ofShot(session.playing)?.cell}
        onland={() => session.reveal()}
        answer={ofShot(answer)}
        {allOdds}
      />
    {/if}
  {/snippet}
  <h2 class={{ unseen: answer }}>{translate(`training.topic.${question.topic}`)}</h2>
  {#if answer}
    {#if 'drill' in answer}
      <Feedback {answer} />
    {:else if 'judgement' in answer}
      <AttackFeedback {answer} />
    {/if}
    <Alert {notice} />
  {:else}
    <p>{translate(`training.task.${question.topic}`)}</p>
  {/if}
  <div class={['fleet', { aside: answer ?? stock }]}>
    <FleetList
      {rules}
      shots={observationsIn(question)}
      label={translate('fleet-list.label', { board: boardTitle(rules, 'enemy') })}
    />
  </div>
  {#if answer}
    <div class="actions">
      <NextButton {session} />
      <button aria-pressed={allOdds} onclick={() => (allOdds = !allOdds)}>
        {translate('training.all-odds')}
      </button>
    </div>
  {:else}
    {#key question}
      <FireControls bind:this={controls} {aiming} {notice} armed={stock && { rules, stock }}>
        <p class="soft">
          {'known' in question ? stockText(question.known) : translate('training.one-shot')}
        </p>
      </FireControls>
    {/key}
  {/if}
</Stage>

<style>
  /* The ships grow into whatever room the words leave. */
  .fleet {
    --fleet-columns: 2;
    --fleet-height: 100cqh;

    container-type: size;
    flex: 1 0 4rem;

    > :global(*) {
      align-content: center;
    }
  }

  .aside {
    --fleet-columns: 3;

    flex-basis: 2.2rem;
  }
</style>
