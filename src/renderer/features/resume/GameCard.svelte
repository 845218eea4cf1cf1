<!-- @component An unfinished game at a glance: the enemy's sea, and which of its ships are sunk. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { observationsOf } from '../../../core/game/arsenal';
  import { atOneKeyboard } from '../../../core/game/mode';
  import { firedBy, otherSide, type Side } from '../../../core/game/sides';
  import { isHalted, type PublicView, type View } from '../../../core/game/view';
  import { isUnopposed } from '../../../core/rules/objective';
  import { rulesOfSea, totalLength } from '../../../core/rules/rules';
  import { shipsAfloat, sunkFlags } from '../../../core/rules/shots';
  import { dateAndTime } from '../../../locales/format';
  import { translate } from '../../../locales/translate';
  import { gameTitle, playerName } from '../../app/display-names';
  import { ownShips } from '../../app/own-ships.svelte';
  import Ship from '../../art/ships/Ship.svelte';
  import { boardTitle } from '../../board/labels';
  import { enemyPicture, ownPicture, type Picture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';

  interface Props {
    view: View | PublicView;
    playedAt: number;
    /** Shows both boards, large. */
    featured?: boolean;
    children: Snippet;
  }

  const { view, playedAt, featured = false, children }: Props = $props();

  const side = $derived('side' in view ? view.side : view.turn);
  const enemy = $derived(otherSide(side));
  const title = $derived(gameTitle(view));
  const boards = $derived.by(() => {
    const { players } = view;
    const boardOf = (owner: Side): { picture: Picture; caption: string } => {
      const rules = rulesOfSea(view.rules, owner);
      const taken = observationsOf(view, otherSide(owner));
      const own = owner === side;
      return {
        picture:
          own && 'layout' in view && !ownShips.hidden
            ? ownPicture(rules, view.layout, taken)
            : enemyPicture(rules, taken),
        caption: atOneKeyboard(view)
          ? playerName(players[owner])
          : boardTitle(rules, own ? 'own' : 'enemy'),
      };
    };
    return (featured ? [enemy, side] : [enemy]).map(boardOf);
  });
  const sunk = $derived(sunkFlags(view.rules, firedBy(view.shots, side)));
  const afloat = (side: Side): number =>
    shipsAfloat(rulesOfSea(view.rules, side), firedBy(view.shots, otherSide(side))).length;
  const status = $derived.by(() => {
    const { remote, outcome, players } = view;
    const name = playerName(players[enemy]);
    if (outcome) return translate('resume.unsettled', { name });
    if (view.hunt) return translate('hunt.prompt', { shots: view.hunt.shots.length });
    if (isHalted(view)) return translate('resume.stopped');
    if (remote?.stage === 'placing' || view.unplaced?.includes(side))
      return translate('resume.placing');
    if (remote?.stage === 'placed' || view.unplaced) return translate('presence.placing', { name });
    const counts = { own: afloat(side), enemy: afloat(enemy) };
    if (isUnopposed(view.rules.objective)) return translate('resume.enemy-ships-left', counts);
    if (!atOneKeyboard(view)) return translate('resume.ships-left', counts);
    const player = playerName(view.players[side]);
    const opponent = playerName(view.players[enemy]);
    return translate('resume.ships-left-between', { ...counts, player, opponent });
  });

  // A board is most of a card's cost, so in a long list only those near the window are drawn.
  let near = $state(false);

  function watch(board: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.at(-1)?.isIntersecting ?? false),
      { scrollMargin: '200px' },
    );
    observer.observe(board);
    return () => observer.disconnect();
  }
</script>

<article class={['panel', { featured }]} aria-label={title}>
  <div class="boards" {@attach watch}>
    {#each boards as { picture, caption }, index (index)}
      <div>
        <div class="board">
          {#if near}<Sea {picture} />{/if}
        </div>
        {#if featured}<p class="eyebrow" aria-hidden="true">{caption}</p>{/if}
      </div>
    {/each}
  </div>
  <div class="facts">
    <h2>{title}</h2>
    <div class="fleet" style:--cells={totalLength(view.rules.fleet)}>
      {#each near ? view.rules.fleet : [] as { name, length }, index (index)}
        <span class={{ sunk: sunk[index] }} style:flex={length}>
          <Ship {name} {length} />
        </span>
      {/each}
    </div>
    <p>{status}</p>
    <p class="soft">{translate('resume.last-played', { time: dateAndTime(playedAt) })}</p>
    <div class="row">{@render children()}</div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 10rem minmax(0, 1fr);
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  .boards {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-4);
  }

  .board {
    aspect-ratio: 1;
    background: var(--water);
  }

  h2 {
    margin-bottom: var(--space-1);
    font-size: 1rem;
  }

  .fleet {
    --height: 1.4rem;

    display: flex;
    gap: 0.2rem;
    max-width: calc(var(--cells) * var(--height) * 1.1);
    height: var(--height);
    margin-bottom: var(--space-1);
  }

  .fleet span {
    position: relative;
    min-width: 0;
  }

  .sunk > :global(svg) {
    opacity: 0.25;
  }

  .sunk::after {
    content: '';
    position: absolute;
    inset: calc(50% - 0.06rem) 0 auto;
    border-top: 0.12rem solid var(--ink);
  }

  .facts p {
    font-size: 0.95rem;
  }

  .row {
    margin-top: var(--space-2);
  }

  .eyebrow {
    margin-top: var(--space-2);
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .featured {
    grid-template-columns: min(64%, 90vh) minmax(0, 1fr);
    gap: var(--space-5);
    padding: var(--space-4);

    h2 {
      margin-bottom: var(--space-3);
      font-size: 1.5rem;
    }

    .fleet {
      --height: 2.2rem;
    }

    .facts p {
      font-size: 1.05rem;
    }

    .row {
      margin-top: var(--space-4);
    }
  }

  /* A single saved game fills a tall window. */
  @media (height >= 900px) {
    :global(li:only-child) > .featured {
      grid-template-columns: min(100%, 105vh);
      justify-content: center;
      text-align: center;

      .row {
        justify-content: center;
      }

      .fleet {
        margin-inline: auto;
      }
    }
  }
</style>
