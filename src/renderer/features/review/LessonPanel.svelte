<!-- @component A person's lesson, or how far the analysis has got. Two people each have their own. -->
<script lang="ts">
  import { lessonOf } from '../../../core/coach/lesson';
  import { atOneKeyboard } from '../../../core/game/mode';
  import { PLAYER, type Side } from '../../../core/game/sides';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { focused } from '../../ui/focus';
  import Lesson from '../coach/Lesson.svelte';
  import type { Replay } from './replay.svelte';
  import { shooterOf } from './labels';

  const { replay }: { replay: Replay } = $props();
  const { recording, review } = $derived(replay);
  const { view } = $derived(recording);

  let lessonSide = $state<Side>(PLAYER);
  let progress = $state(0);

  const shots = $derived(review?.shots.filter(({ by }) => by === lessonSide));
  const lesson = $derived(shots && lessonOf(view.rules, shots));

  $effect(() =>
    api.on('reviewProgress', ({ id, done, total }) => {
      if (id === view.id) progress = done / total;
    }),
  );
</script>

<div class="panel" tabindex="-1" aria-live="polite" {@attach focused}>
  <Lesson
    {lesson}
    current={replay.assessed}
    onchoose={(shot) => replay.goTo(review?.shots.indexOf(shot) ?? 0)}
  >
    {#snippet whose()}
      {#if atOneKeyboard(view)}
        <div class="whose" role="group" aria-label={translate('review.whose-lesson')}>
          {#each [0, 1] as const as side (side)}
            <button
              class="quiet"
              aria-pressed={side === lessonSide}
              onclick={() => (lessonSide = side)}
            >
              <span>{shooterOf(recording, side).name}</span>
            </button>
          {/each}
        </div>
      {:else if recording.someoneElses}
        <div class="whose soft"><span>{shooterOf(recording, lessonSide).name}</span></div>
      {/if}
    {/snippet}
    {#if replay.failure.current}
      <p role="alert">{replay.failure.current.text}</p>
    {:else}
      <label class="soft">
        {translate('review.waiting')}<progress value={progress}></progress>
      </label>
    {/if}
  </Lesson>
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 10.5rem;
    padding: var(--space-2) var(--space-3);
    border-color: var(--brass-face-deep);
    outline: none;
    background: linear-gradient(160deg, var(--brass-wash), transparent 70%), var(--panel);
  }

  .whose {
    display: flex;
    flex: 1 1 0;
    justify-content: end;
    min-width: 0;
  }

  .whose button {
    min-width: 0;
    min-height: 24px;
    padding-inline: var(--space-2);
    font-size: 0.9rem;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  label {
    display: grid;
    gap: var(--space-2);
    margin-block: auto;
  }

  progress {
    width: 100%;
  }
</style>
