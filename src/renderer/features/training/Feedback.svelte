<!-- @component The grade of an answer, its odds and its reason. -->
<script lang="ts">
  import { translate } from '../../../locales/translate';
  import ShotExplanation from '../coach/ShotExplanation.svelte';
  import GradeBadge from '../review/GradeBadge.svelte';
  import { leadIn, oddsText, outcomeText, playedText, type GradedDrill } from './drill-text';
  import Verdict from './Verdict.svelte';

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
    <Verdict solved={answer.solved}>
      {outcomeText(answer)}
      <GradeBadge assessment={answer.assessment} />
    </Verdict>
    <p class="odds">{oddsText(answer)}</p>
    {#if lead}<p class="soft">{lead}</p>{/if}
  {/snippet}
  {#if played}<p class="soft">{played}</p>{/if}
  {#if answer.returnsInDays !== null}
    <p class="soft">{translate('training.returns', { days: answer.returnsInDays })}</p>
  {/if}
</ShotExplanation>

<style>
  .odds {
    margin-block: calc(var(--gap) / 2);
  }
</style>
