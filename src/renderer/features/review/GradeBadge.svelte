<script lang="ts">
  import { gradeOf, type Graded } from '../../../core/analysis/grading';
  import { translate } from '../../../locales/translate';

  const { assessment }: { assessment: Graded } = $props();
  const grade = $derived(gradeOf(assessment));
</script>

{#if grade}<span class={grade}>{translate(`grade.${grade}`)}</span>{/if}

<style>
  span {
    padding: 0 var(--space-2);
    border: 1px solid;
    border-radius: 1rem;
    color: var(--good);
    white-space: nowrap;
    font: 600 0.85rem / 1.4 var(--font-text);
  }

  .inaccuracy {
    color: var(--ink-soft);
  }

  .mistake {
    color: var(--bad);
  }

  .best,
  .blunder {
    border-color: transparent;
    background: var(--good);
    color: var(--panel);
  }

  .blunder {
    background: var(--bad);
  }
</style>
