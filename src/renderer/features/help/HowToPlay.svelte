<!-- @component A page that covers the present screen, and leaves it as it was. -->
<script lang="ts">
  import { LEVELS } from '../../../core/game/sides';
  import { isArmed } from '../../../core/rules/rules';
  import { levelName, rulesName, translate } from '../../../locales/translate';
  import { isScrollKey } from '../../app/keys';
  import { navigation } from '../../app/navigation.svelte';
  import Screen from '../../app/Screen.svelte';
  import Insignia from '../../art/Insignia.svelte';
  import Mark from '../../board/Mark.svelte';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import type { Picture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import PuzzleGuide from '../puzzles/PuzzleGuide.svelte';
  import { showGuidedBattle } from '../voyage/guided';
  import { BASICS, drawGuide, GUIDES, TIPS } from './examples';
  import WeaponGuide from './WeaponGuide.svelte';

  let dialog = $state<HTMLDialogElement>();
  const back = $derived({
    label: translate(navigation.route.screen === 'menu' ? 'action.menu' : 'action.back'),
    go: () => dialog?.close(),
  });

  $effect(() => {
    dialog?.showModal();
    dialog?.querySelector('h1')?.focus();
  });

  /** The heading has the focus at first, and is not in the part that scrolls. */
  function onkeydown({ key }: KeyboardEvent): void {
    if (isScrollKey(key)) dialog?.querySelector('main')?.focus();
  }

  const LEGEND = ['miss', 'hit', 'sunk', 'pencil'] as const;
</script>

{#snippet example(picture: Picture, caption: string)}
  <figure>
    <LabelledFrame rules={picture.rules}><Sea {picture} /></LabelledFrame>
    <figcaption class="eyebrow">{caption}</figcaption>
  </figure>
{/snippet}

{#snippet guides(list: typeof GUIDES)}
  {#each list as guide (guide)}
    {const { hidden, seen } = $derived(drawGuide(guide))}
    <section class="panel guide">
      <div class="words">
        <h2>{rulesName(guide.rules.name)}</h2>
        {#each guide.points as point (point)}<p>{translate(point)}</p>{/each}
        <p class="soft">{translate(guide.story)}</p>
      </div>
      {@render example(seen, translate('help.seen'))}
      {@render example(hidden, translate('help.hidden'))}
      {#if isArmed(guide.rules)}<WeaponGuide fleet={guide.rules.fleet} />{/if}
    </section>
  {/each}
{/snippet}

{#snippet topics(list: typeof TIPS)}
  <div class="topics">
    {#each list as [title, text] (title)}
      <section class="panel words">
        <h2>{translate(title)}</h2>
        <p>{translate(text)}</p>
      </section>
    {/each}
  </div>
{/snippet}

<dialog
  bind:this={dialog}
  class="help"
  aria-label={translate('help.title')}
  {onkeydown}
  onclose={() => (navigation.helpOpen = false)}
>
  <Screen title={translate('help.title')} {back} page>
    <div class="stack">
      <div class="panel stack">
        <p class="lead">{translate('help.lead')}</p>
        <p class="row">
          <button class="primary" onclick={showGuidedBattle}>{translate('voyage.guided')}</button>
          {translate('voyage.guided-about')}
        </p>
        <ul class="legend">
          {#each LEGEND as kind (kind)}
            <li>
              <span class="sample"><Mark {kind} /></span>
              <p>
                <strong>{translate(`help.mark-${kind}`)}</strong><br /><span class="soft">
                  {translate(`help.meaning-${kind}`)}
                </span>
              </p>
            </li>
          {/each}
        </ul>
      </div>
      {@render guides(GUIDES.slice(0, 1))}
      {@render topics(BASICS)}
      <section class="panel words">
        <h2>{translate('help.opponents-title')}</h2>
        <ul class="legend">
          {#each LEVELS as level (level)}
            <li>
              <span><Insignia {level} /></span>
              <p>
                <strong>{levelName(level)}</strong><br />
                <span class="soft">{translate(`level-summary.${level}`)}</span>
              </p>
            </li>
          {/each}
        </ul>
        <p>{translate('help.rank')}</p>
      </section>
      {@render guides(GUIDES.slice(1))}
      <PuzzleGuide />
      {@render topics(TIPS)}
    </div>
  </Screen>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: none;
    color: inherit;
    overflow: hidden;
    visibility: visible;
  }

  :global(body:has(> .help[open]) > :not(dialog, aside)) {
    visibility: hidden;
  }

  .lead {
    font: 700 1.15rem / 1.45 var(--font-display);
  }

  .legend,
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: var(--space-3);
  }

  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    line-height: 1.2;
  }

  .sample {
    display: grid;
    flex: none;
    width: 3rem;
    height: 3rem;
    border-radius: var(--radius);
    background: var(--water);
  }

  .guide {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }

  .words {
    display: grid;
    flex: 1 1 18rem;
    gap: var(--space-2);
    align-content: start;
  }

  figure {
    width: 17rem;
  }

  figcaption {
    margin: var(--space-2) 0 0 1.4rem;
    text-align: center;
  }
</style>
