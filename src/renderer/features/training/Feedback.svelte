<!-- @component The grade of an answer, its odds and its reason. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import ShotExplanation from '../coach/ShotExplanation.svelte';
  import GradeBadge from '../review/GradeBadge.svelte';
  import { leadIn, oddsText, outcomeText, playedText, type GradedDrill } from './drill-text';

  const { answer }: { answer: GradedDrill } = $props();
  const lead = $derived(leadIn(answer));
  const played = $derived(playedText(answer));
</script>

<ShotExplanation
  rules={answer.drill.rules}
  reason={answer.reason}
  you={!answer.solved}
  aside={answer.solved}
>
  {#snippet heading()}
    <h3 class={{ solved: answer.solved }}>
      {outcomeText(answer)}
      <GradeBadge assessment={answer.assessment} />
    </h3>
    <p class="odds">{oddsText(answer)}</p>
    {#if lead}<p class="soft">{lead}</p>{/if}
  {/snippet}
  {#if played}<p class="soft">{played}</p>{/if}
  {#if answer.returnsInDays !== null}
    <p class="soft">{translate('training.returns', { days: answer.returnsInDays })}</p>
  {/if}
</ShotExplanation>

<style>
  h3 {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    color: var(--bad);
    font-size: 1.35rem;
  }

  .solved {
    color: var(--good);
  }

  .odds {
    margin-bottom: var(--space-2);
  }
</style>
