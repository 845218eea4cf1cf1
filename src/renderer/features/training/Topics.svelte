<!-- @component What can be practised, and how each topic is going. -->
<script lang="ts">
  import { TOPIC_CHOICES } from '../../../contract/training';
  import { translate } from '../../../locales/translate';
  import RecentResults from './RecentResults.svelte';
  import type { DrillSession } from './drill-session.svelte';

  const { session }: { session: DrillSession } = $props();
  const { progress } = $derived(session);
  const id = $props.id();

  const recordText = (recent: readonly boolean[]): string =>
    recent.length > 0
      ? translate('training.record', { right: recent.filter(Boolean).length, count: recent.length })
      : translate('training.untried');
</script>

<section class="panel" aria-labelledby={id}>
  <h2 {id} class="eyebrow">{translate('training.practise')}</h2>
  {#each TOPIC_CHOICES as choice (choice)}
    {const recent = $derived(choice === 'mix' ? [] : (progress?.recent[choice] ?? []))}
    {const due = $derived(choice === 'mistakes' ? (progress?.due ?? 0) : 0)}
    {const note = $derived(choice === 'mix' ? translate('training.mix-note') : recordText(recent))}
    <button
      class="quiet"
      aria-pressed={session.choice === choice}
      title={note}
      onclick={() => session.choose(choice)}
    >
      <span>
        {translate(`training.topic.${choice}`)}
        <span class="note soft" aria-hidden="true">{note}</span>
      </span>
      {#if due > 0}
        <small>{translate('training.due', { count: due })}</small>
      {:else}
        <RecentResults results={recent} />
      {/if}
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    flex: 1;
    grid-template-rows: max-content;
    padding: var(--space-2);
  }

  h2 {
    padding: var(--space-1) var(--space-2);
  }

  button.quiet {
    justify-content: space-between;
    min-height: 2rem;
    padding-inline: var(--space-2);
    text-align: left;
    white-space: normal;
  }

  .note {
    display: none;
    font-size: 0.9rem;
    font-weight: 400;

    @media (height >= 700px) and (aspect-ratio >= 3/2) {
      display: block;
    }
  }

  small {
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--brass-face);
    color: var(--on-brass);
    white-space: nowrap;
  }
</style>
