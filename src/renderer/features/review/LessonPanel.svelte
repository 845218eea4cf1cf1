<!-- @component The kind of mistake that cost a person most, or how far the analysis has got. Two people each have their own. `--headline` is its size. -->
<script lang="ts">
  import { unspentIn } from '../../../core/coach/spending';
  import { atOneKeyboard } from '../../../core/game/mode';
  import { isArmed } from '../../../core/rules/rules';
  import { sentences } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { focused } from '../../ui/focus';
  import { lessonText, unspentText } from '../coach/lesson-text';
  import type { Replay } from './replay.svelte';
  import { shooterOf } from './labels';

  const { replay }: { replay: Replay } = $props();
  const { recording, lesson } = $derived(replay);
  const { view } = $derived(recording);

  const unspent = $derived(unspentIn(view.rules, view, replay.side).map(unspentText));

  let progress = $state(0);

  $effect(() =>
    api.on('reviewProgress', ({ id, done, total }) => {
      if (id === view.id) progress = done / total;
    }),
  );
</script>

<section aria-label={translate('lesson.title')} tabindex="-1" aria-live="polite" {@attach focused}>
  <header class="row">
    <h2 class="eyebrow">{translate('lesson.title')}</h2>
    {#if atOneKeyboard(view)}
      <div class="whose" role="group" aria-label={translate('review.whose-lesson')}>
        {#each [0, 1] as const as side (side)}
          <button
            class="quiet"
            aria-pressed={side === replay.side}
            onclick={() => replay.chooseSide(side)}
          >
            <span>{shooterOf(recording, side).name}</span>
          </button>
        {/each}
      </div>
    {:else if recording.someoneElses}
      <div class="whose soft"><span>{shooterOf(recording, replay.side).name}</span></div>
    {/if}
  </header>
  {#if lesson}
    {const { headline, summary, advice } = $derived(lessonText(lesson, isArmed(view.rules)))}
    <h3>{headline}</h3>
    {#if advice}<p>{advice}</p>{/if}
    <p class={{ soft: advice }}>{sentences(summary, ...unspent)}</p>
  {:else if replay.failure.current}
    <p role="alert">{replay.failure.current.text}</p>
  {:else}
    <label class="soft">{translate('review.waiting')}<progress value={progress}></progress></label>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.1rem;
    outline: none;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--headline, 1.1rem);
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
