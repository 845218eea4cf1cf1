<!-- @component The kind of mistake that cost one side most, and a walk through its shots. -->
<script lang="ts" generics="Shot extends ExplainedAssessment">
  import type { Snippet } from 'svelte';
  import type { ExplainedAssessment, Lesson } from '../../../core/coach/lesson';
  import { translate } from '../../../locales/translate';
  import { lessonText } from './lesson-text';

  interface Props {
    /** If there is none, `children` are shown instead. */
    lesson: Lesson<Shot> | null | undefined;
    /** The shot on show, from which `Next mistake` goes on. */
    current?: Shot | undefined;
    onchoose: (shot: Shot) => void;
    /** Beside the title: whose lesson this is, where that needs saying. */
    whose?: Snippet;
    children?: Snippet;
  }

  const { lesson, current, onchoose, whose, children }: Props = $props();
  const mistakes = $derived(lesson && 'mistakes' in lesson ? lesson.mistakes : []);
  const place = $derived(mistakes.findIndex((shot) => shot === current) + 1);
  const next = $derived(mistakes[place % mistakes.length]);
</script>

<section aria-label={translate('lesson.title')}>
  <header class="row">
    <h2 class="eyebrow">{translate('lesson.title')}</h2>
    {@render whose?.()}
  </header>
  {#if lesson}
    {const { headline, summary, advice } = $derived(lessonText(lesson))}
    <h3>{headline}</h3>
    <p class="soft">{summary}</p>
    {#if advice}<p>{advice}</p>{/if}
    {#if next}
      <footer class="row">
        <button class="primary" onclick={() => onchoose(next)}>
          {translate('lesson.next-mistake')}
        </button>
        {#if place > 0}
          <span class="soft">{translate('lesson.place', { place, count: mistakes.length })}</span>
        {/if}
      </footer>
    {/if}
  {:else}
    {@render children?.()}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.1rem;
    min-height: 100%;
    overflow-wrap: anywhere;
  }

  header {
    justify-content: space-between;
  }

  h3 {
    font-size: 1.1rem;
  }

  footer {
    margin-top: auto;
    padding-top: var(--space-1);
  }

  button {
    min-height: 2rem;
  }
</style>
