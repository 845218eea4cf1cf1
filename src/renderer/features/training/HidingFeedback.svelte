<!-- @component How long a fleet lasted against Admiral, and where it would have lasted longer. -->
<script lang="ts">
  import { decimal } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import Bars from './Bars.svelte';
  import { hidingAdvice, hidingMeasure, type JudgedHiding } from './drill-text';
  import Verdict from './Verdict.svelte';

  const { answer }: { answer: JudgedHiding } = $props();
  const bars = $derived(
    (['own', 'random'] as const).map((row) => ({
      label: translate(`training.hidden.${row}`),
      value: answer[row],
      figure: decimal(answer[row]),
    })),
  );
</script>

<section aria-label={translate('why.title')}>
  <Verdict solved={answer.solved}>{translate(`training.hidden.${answer.verdict}`)}</Verdict>
  <div class="measure">
    <p class="soft">{hidingMeasure()}</p>
    <Bars {bars} />
  </div>
  <p class="advice">{hidingAdvice(answer)}</p>
  <p class="soft">{translate('training.hidden.shown', { shots: answer.hunt.length })}</p>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-content: space-evenly;
  }

  .advice {
    padding-left: var(--space-2);
    border-left: 0.2rem solid var(--good);
    font-weight: 600;
  }

  @media (height >= 600px) {
    section {
      align-content: center;
    }

    .measure {
      display: grid;
      gap: var(--space-2);
      padding: var(--space-3) var(--space-4);
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: var(--panel);

      :global(dd) {
        font-size: clamp(1.15em, 4vh, 2em);
      }
    }
  }
</style>
