<!-- @component How a set went, and the one thing to practise next. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TOPICS } from '../../../core/training/themes';
  import { count } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { focused } from '../../ui/focus';
  import Bunting from '../../art/Bunting.svelte';
  import type { DrillSession } from './drill-session.svelte';
  import { nextStep, ratingOf, rightIn } from './drill-set';
  import { tallyText } from './drill-text';
  import Medal from './Medal.svelte';
  import QuietSea from './QuietSea.svelte';
  import RecentResults from './RecentResults.svelte';
  import Stage from './Stage.svelte';

  const { session }: { session: DrillSession } = $props();
  const { results, progress } = $derived(session);
  const choice = untrack(() => session.choice);
  const next = $derived(nextStep(choice, results, progress?.due ?? 0));
  const topics = $derived(TOPICS.filter((topic) => results.some((it) => it.topic === topic)));
  const id = $props.id();
</script>

<Stage>
  {#snippet picture()}
    <QuietSea>
      <div class="flags"><Bunting {results} size={results.length} /></div>
      <div class={['medal', ratingOf(results)]}>
        <Medal figure="{count(rightIn(results))}/{count(results.length)}" />
      </div>
    </QuietSea>
  {/snippet}
  <div class="rating">
    <h2>{translate(`training.rating.${ratingOf(results)}`)}</h2>
    <p>{tallyText(results)}</p>
  </div>
  <ul>
    {#each topics as topic (topic)}
      {const own = $derived(results.filter((result) => result.topic === topic))}
      <li>
        {translate(`training.topic.${topic}`)}
        <span class="unseen">{tallyText(own)}</span>
        <RecentResults results={own.map(({ solved }) => solved)} />
      </li>
    {/each}
  </ul>
  <p {id}>{translate(`training.step.${next.reason}`)}</p>
  <div class="actions">
    <button
      class="primary"
      aria-describedby={id}
      onclick={() => session.choose(next.choice)}
      {@attach focused}
    >
      {translate('training.next-set', { topic: translate(`training.topic.${next.choice}`) })}
    </button>
  </div>
</Stage>

<style>
  .flags {
    width: 100%;
  }

  .medal {
    width: 52%;
  }

  .poor {
    width: 38%;
  }

  /* Brass is for a set that went well. */
  .fair,
  .poor {
    --brass-face: var(--ship-steel);
    --brass-face-deep: var(--ship-shade);
  }

  .rating {
    --display: clamp(1.6rem, 7vh, 3.2rem);

    margin-top: auto;

    p {
      font-size: 1.25em;
    }
  }

  ul {
    --dot: 0.8em;

    display: grid;
  }

  .actions {
    margin-bottom: auto;
  }

  li {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding-block: calc(var(--gap) / 3 - 0.1rem);
    border-bottom: 1px solid var(--rule);
  }
</style>
