<!-- @component The grade of a move under rules with weapons, its odds beside a better one's, and the reason. -->
<script lang="ts">
  import type { AnsweredAttack } from '../../../contract/training';
  import { translate } from '../../../locales/translate';
  import { attackVerdict } from '../coach/attack-text';
  import ShotExplanation from '../coach/ShotExplanation.svelte';
  import GradeBadge from '../review/GradeBadge.svelte';
  import { attackOutcome, playedAttackText } from './drill-text';
  import Verdict from './Verdict.svelte';

  const { answer }: { answer: AnsweredAttack } = $props();
  const { known, judgement, solved, played, returnsInDays } = $derived(answer);
</script>

<ShotExplanation rules={known.rules} reason={judgement.reason} you>
  {#snippet heading()}
    <Verdict {solved}>
      {attackOutcome(answer)}
      <GradeBadge assessment={judgement} />
    </Verdict>
    <p>{attackVerdict(known.rules, judgement)}</p>
  {/snippet}
  {#if played}<p class="soft">{playedAttackText(answer)}</p>{/if}
  {#if returnsInDays !== null}
    <p class="soft">{translate('training.returns', { days: returnsInDays })}</p>
  {/if}
</ShotExplanation>
