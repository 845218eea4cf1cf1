<!-- @component The player's score beside what it is set against. `--figure` is the size of the numbers. -->
<script lang="ts">
  import type { ChallengeScore } from '../../../core/game/sides';
  import type { Rules } from '../../../core/rules/rules';
  import { count, NO_FIGURE } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { ownScoreLabel, type Target } from './score-text';

  interface Props {
    rules: Rules;
    /** Left out before the game is over. */
    score?: ChallengeScore | null;
    target?: Target;
    won?: boolean;
  }

  const { rules, score, target, won = false }: Props = $props();
</script>

{#snippet figure(label: string, shots: number | null, assisted: boolean, look: string | false)}
  <div class={[look]}>
    <dt class="eyebrow">{label}</dt>
    <dd class={['shots', { missing: shots === null }]}>
      {shots === null ? NO_FIGURE : count(shots)}
    </dd>
    {#if assisted}<dd class="soft">{translate('battle.assisted')}</dd>{/if}
  </div>
{/snippet}

<dl>
  {#if score !== undefined}
    {@render figure(ownScoreLabel(rules), score?.shots ?? null, !!score?.assisted, won && 'won')}
  {/if}
  {#if target}
    {@render figure(target.label, target.shots, target.assisted, score !== undefined && 'second')}
  {/if}
</dl>

<style>
  dl {
    display: flex;
    gap: calc(var(--figure) / 4);
    min-width: 0;
  }

  div + div {
    padding-left: calc(var(--figure) / 4);
    border-left: 1px solid var(--rule);
  }

  dt {
    max-width: 9rem;
    overflow-wrap: anywhere;
  }

  .shots {
    min-width: 2ch;
    font: 700 var(--figure) / 1.05 var(--font-display);
  }

  .won .shots {
    color: var(--brass);
  }

  .second .shots,
  .missing {
    color: var(--ink-soft);
  }

  .missing {
    font-family: var(--font-text);
    font-weight: 400;
  }

  .soft {
    font-size: 0.85rem;
  }
</style>
