<script lang="ts">
  import Screen from '../../app/Screen.svelte';
  import Mark from '../../art/Mark.svelte';
  import LabelledFrame from '../../board/LabelledFrame.svelte';
  import type { MarkKind, Picture } from '../../board/picture';
  import Sea from '../../board/Sea.svelte';
  import { drawLesson, LESSONS, TOPICS } from './examples';

  const LEGEND: readonly [MarkKind, string, string][] = [
    ['miss', 'Miss', 'Only water.'],
    ['hit', 'Hit', 'You are not told which ship.'],
    ['sunk', 'Sunk', 'Its wreck is drawn once its cells are certain.'],
    ['pencil', 'Your own note', 'Right-click, or press P.'],
  ];
</script>

{#snippet example(picture: Picture, caption: string)}
  <figure>
    <LabelledFrame rules={picture.rules}><Sea {picture} /></LabelledFrame>
    <figcaption class="eyebrow">{caption}</figcaption>
  </figure>
{/snippet}

<Screen title="How to play" page>
  <div class="stack">
    <p class="lead">
      Each side hides a fleet, every ship in a straight line. Take turns firing at the other board,
      by clicking a cell or typing its name. The first to sink the whole enemy fleet wins.
    </p>
    <ul class="legend">
      {#each LEGEND as [kind, name, meaning] (kind)}
        <li>
          <span class="sample"><Mark {kind} /></span>
          <p><strong>{name}</strong><br /><span class="soft">{meaning}</span></p>
        </li>
      {/each}
    </ul>
    {#each LESSONS as lesson (lesson)}
      {const { hidden, seen } = $derived(drawLesson(lesson))}
      <section class="panel lesson">
        <div class="words">
          <h2>{lesson.rules.name}</h2>
          {#each lesson.points as point (point)}<p>{point}</p>{/each}
          <p class="soft">In the example: {lesson.story}</p>
        </div>
        {@render example(seen, 'What you see')}
        {@render example(hidden, 'What the enemy hid')}
      </section>
    {/each}
    <div class="topics">
      {#each TOPICS as [title, text] (title)}
        <section class="panel words">
          <h2>{title}</h2>
          <p>{text}</p>
        </section>
      {/each}
    </div>
  </div>
</Screen>

<style>
  .lead {
    font-size: 1.15rem;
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

  .lesson {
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
