<!-- @component A battle on a small screen: the enemy's sea as large as it can be, and the rest by the thumb. -->
<script lang="ts">
  import { isArmed } from '../../core/rules/rules';
  import { fleetRows } from '../board/fleet-rows';
  import type { LayoutProps } from '../features/battle/layout';

  const { rules, ended, covered = false, pair, children, log }: LayoutProps = $props();
</script>

<div class="room">
  <div
    class={['battle', { armed: isArmed(rules), ended }]}
    style:--rows={fleetRows(rules.fleet).length}
  >
    <div class="pair" inert={covered}>{@render pair()}</div>
    <div class="desk">
      <div class="console">{@render children()}</div>
      <div class="log" inert={covered}>{@render log()}</div>
    </div>
  </div>
</div>

<style>
  .room {
    container: battle / size;
    height: 100%;
  }

  .battle {
    --edge: 0.3rem;
    --title-height: 1.9rem;
    --report-height: 2.1rem;
    --indent: 0;
    --advice-height: 2.4em;
    --fleet-columns: 3;
    --list-height: calc(round(up, var(--rows) / 3) * 1.1rem + 0.5rem);
    --trim: calc(var(--title-height) + var(--report-height) + var(--list-height));
    --desk-height: 10.2rem;
    --sea: max(
      14rem,
      min(100cqw - 2 * var(--edge), 100cqh - var(--trim) - var(--desk-height) - var(--edge))
    );
    --own: min(36cqw, 100cqh - var(--trim) - var(--sea) - 3rem);

    display: grid;
    grid-template:
      'title title' var(--title-height) 'sea sea' var(--sea) 'result result' var(--report-height)
      'fleet fleet' var(--list-height) 'own desk' minmax(0, 1fr) / max(7rem, var(--own)) minmax(
        0,
        1fr
      );
    column-gap: var(--space-2);
    height: max(100%, var(--trim) + var(--sea) + var(--desk-height));
    padding: 0 var(--edge) var(--edge);
  }

  .armed {
    --desk-height: 14.8rem;
  }

  /* A tablet draws the score larger. */
  @container battle (width >= 34rem) and (height >= 34rem) {
    .battle:not(.armed) {
      --desk-height: 12rem;
    }
  }

  @container battle (aspect-ratio > 5/4) {
    .battle {
      --sea: min(100cqh - var(--edge), 100cqw - 22rem);
      --own: min((100cqw - var(--sea)) * 0.32, 100cqh - var(--trim) - 3rem);

      grid-template:
        'sea title title' var(--title-height) 'sea result result' var(--report-height)
        'sea fleet fleet' var(--list-height) 'sea own desk' minmax(0, 1fr)
        / var(--sea) var(--own) minmax(0, 1fr);
      height: max(100%, var(--trim) + var(--desk-height) - 2.4rem);
    }
  }

  .pair,
  .pair :global(:is(section, section:first-child .waters)) {
    display: contents;
  }

  .pair :global {
    header {
      --emblem: 1.4rem;

      font-size: 0.85rem;
    }

    header .title {
      flex-wrap: nowrap;
      column-gap: var(--space-2);
    }

    header h2 {
      width: auto;
    }

    header span {
      display: none;
    }

    section:first-child .board {
      grid-area: sea;
      align-self: center;
      width: var(--sea);
    }

    section:first-child .result {
      grid-area: result;
    }

    /* Of the player's own side there is room for the sea, its result and whose turn it is. */
    .home .waters {
      --report-height: 2.9rem;

      grid-area: own;
      align-self: start;
    }

    .home :is(header > svg, h2, footer, .labels, .report > :not(.ticker)) {
      display: none;
    }

    .home .frame {
      grid-template: 0 auto / 0 minmax(0, 1fr);
    }

    .home .report {
      column-gap: 0;
      padding-inline: var(--space-1) 0;
    }

    .home .report .ticker {
      font-size: 0.78rem;
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }

  .desk {
    display: grid;
    grid-area: desk;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .console {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 0;
  }

  .console :global {
    .fire-controls .advice {
      font-size: 0.9rem;
      line-height: 1.1;
    }

    .fire-controls [role='radiogroup'] {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-rows: 2rem;
    }

    .fire-controls label:has([type='radio']) {
      font-size: 0.8rem;
    }

    .fire-controls .name {
      min-width: 0;
      overflow-x: clip;
      text-overflow: ellipsis;
    }

    .fire-controls form {
      flex-wrap: nowrap;
      gap: var(--space-1);
    }

    .fire-controls form > :is(input, button) {
      height: 2.8rem;
    }

    .fire-controls form > input {
      flex: 0 1 4.6rem;
    }

    .fire-controls form > button {
      flex: 1 0 auto;
      padding-inline: var(--space-2);
      font-size: 1.1rem;
    }
  }

  /* The choice of weapon takes the score's place, unless the screen is large. */
  @container battle (width < 45rem) or (height < 30rem) {
    .armed .console :global(.standing) {
      display: none;
    }
  }

  .log {
    container-type: size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    margin-top: var(--space-1);

    @container (height < 2.4rem) {
      > :global(*) {
        visibility: hidden;
      }
    }
  }
</style>
