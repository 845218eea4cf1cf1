<!-- @component Sizes two boards, a console and a log to the room that it is given. -->
<script lang="ts">
  import { firesSalvos, isArmed, ownFleet } from '../../../core/rules/rules';
  import { fleetRows } from '../../board/fleet-rows';
  import type { LayoutProps } from './layout';

  const { rules, even, ended, covered = false, pair, children, log }: LayoutProps = $props();
  const rows = $derived(Math.max(fleetRows(rules.fleet).length, fleetRows(ownFleet(rules)).length));
</script>

<div class="room">
  <div
    class={[
      'battle',
      even ? 'even' : 'uneven',
      { salvo: firesSalvos(rules), armed: isArmed(rules), ended },
    ]}
    style:--rows={rows}
    style:--extra-columns={rows > 6 ? 1 : 0}
  >
    <div class="pair" inert={covered}>{@render pair()}</div>
    <div class="desk">
      <div class="console panel">{@render children()}</div>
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
    --gap: clamp(0.4rem, 2.6cqw - 0.9rem, 2rem);
    --margin: clamp(0.25rem, 3cqh - 0.55rem, 1.2rem);
    --room: calc(100cqh - 2 * var(--margin));
    --title-height: clamp(2.5rem, 6.5cqmin, 3.2rem);
    --line: clamp(2.1rem, 5.2cqmin, 2.8rem);
    --report-height: var(--line);
    --console-width: 15rem;
    --console-height: 14rem;
    --fleet-columns: calc(2 + var(--extra-columns));
    --fleet-lines: round(up, var(--rows) / var(--fleet-columns));
    --fleet-line: clamp(0.95rem, 3.4cqmin, 2rem);
    --list-height: calc(var(--fleet-lines) * var(--fleet-line));
    /* The height that a board's title, result and list take from it. */
    --trim: calc(var(--title-height) + var(--report-height) + var(--list-height) + 0.5rem);

    display: grid;
    gap: 0 var(--gap);
    place-content: center;
    min-height: 100%;
    padding-block: var(--margin);
  }

  /* A second line under each board, for a salvo's cells. */
  @container battle (height >= 34rem) {
    .salvo {
      --report-height: calc(var(--line) + 1rem);
    }
  }

  /* The console also holds the choice of weapon. */
  .armed {
    --console-width: 18rem;
    --console-height: 25rem;
  }

  .pair,
  .desk {
    display: contents;
  }

  .pair > :global(section) {
    display: grid;
    grid-template:
      'title' var(--title-height) 'sea' auto 'fleet' calc(var(--list-height) + 0.5rem)
      / minmax(0, 1fr);
  }

  .console {
    container: console / inline-size;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: clamp(0.25rem, 2cqh - 0.3rem, 0.75rem);
    min-height: 0;
    padding: clamp(0.4rem, 1.7cqh, 1rem);
  }

  /* The last line of the log names both players. */
  .ended {
    --least-log: 5rem;
  }

  .ended .console {
    container-type: size;
  }

  .log {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    contain: size;
    padding-top: var(--space-1);
  }

  /* The enemy's sea takes the whole height, between its fleet and the player's own. */
  @container battle (aspect-ratio >= 1) and (width >= 53rem) and (height >= 23rem) {
    .uneven {
      --fleet-columns: calc(1 + var(--extra-columns));
      --sea: min(var(--room) - var(--report-height), 100cqw - 29.5rem - 4 * var(--gap));
      --beside: calc((100cqw - var(--sea) - 4 * var(--gap)) / 2);
      --left: clamp(15rem, var(--beside) - 1.5rem, 23rem);
      --right: clamp(14.5rem, 2 * var(--beside) - var(--left), 0.55 * var(--sea));
      --used: min(var(--room), var(--sea) + var(--report-height) + 6rem);
      --own: min(var(--right), var(--used) - var(--trim) - var(--least-log, 2.7rem));

      grid-template:
        auto minmax(0, 1fr) auto calc(var(--used) - var(--trim) - var(--own))
        / var(--left) var(--sea) var(--right);
      height: calc(var(--used) + 2 * var(--margin));
      min-height: 0;
      margin-top: calc((var(--room) - var(--used)) / 2);

      .pair > :global(:first-child) {
        --title-height: clamp(2.5rem, 9cqh, 0.21 * var(--left));
        --indent: 0;
        --result-indent: 1.4rem;

        grid-area: 1 / 1 / -1 / 3;
        grid-template: subgrid / subgrid;
        grid-template-areas: 'title sea' 'fleet sea' '. sea' '. sea';
      }

      .pair > :global(:last-child) {
        --board-width: var(--own);
        --indent: 0;

        grid-area: 1 / 3 / 4;
      }

      .console {
        grid-area: 3 / 1 / -1;
        align-self: end;
        max-height: calc(var(--used) - 3rem - var(--fleet-lines) * 0.95rem);
      }

      &.ended .console {
        height: max(17rem, 0.66 * var(--used));
      }

      .log {
        grid-area: 4 / 3;
      }
    }
  }

  /* Two people face each other across the console. */
  @container battle (aspect-ratio >= 13/10) and (width >= 53rem) and (height >= 23rem) {
    .even {
      --sea: min(var(--room) - var(--trim), 50cqw - var(--console-width) / 2 - 2 * var(--gap));

      grid-template: auto minmax(3rem, 1fr) / var(--sea) minmax(var(--console-width), 20rem) var(
          --sea
        );
      height: 100%;
      padding: max(var(--margin), (100cqh - var(--sea) - var(--trim)) / 2 - 2rem) var(--gap);

      .pair > :global(section) {
        grid-row: 1 / -1;
        align-self: center;
      }

      .pair > :global(:first-child) {
        grid-column: 1;
      }

      .pair > :global(:last-child) {
        grid-column: 3;
      }

      .console,
      .log {
        grid-column: 2;
      }

      &.ended {
        grid-template-rows: minmax(0, 1fr) 15%;
      }
    }
  }

  /* With height to spare, the console and the log lie under their boards. */
  @container battle ((aspect-ratio < 13/10) and (width >= 53rem)) or (aspect-ratio < 1) {
    .even {
      --sea: min(var(--room) - var(--trim) - var(--console-height), 50cqw - 1.5 * var(--gap));

      grid-template: auto minmax(var(--console-height), auto) / repeat(2, var(--sea));
    }
  }

  /* Held upright, the enemy's sea takes the whole width, above everything else. */
  @container battle (aspect-ratio < 1) {
    .uneven {
      --fleet-line: 1.1rem;
      --own: clamp(11rem, 24cqmin, 24rem);
      --sea: min(100cqw - 2 * var(--gap), var(--room) - 2 * var(--trim) - var(--own));

      grid-template: auto auto minmax(3rem, 1fr) / minmax(var(--own), 1fr) minmax(0, 1.2fr);
      padding-inline: max(var(--gap), (100cqw - max(var(--sea), 36rem)) / 2);

      .pair > :global(:first-child) {
        --board-width: var(--sea);

        grid-column: 1 / -1;
      }

      .pair > :global(:last-child) {
        --board-width: var(--own);
        --indent: 0;

        grid-row: span 2;
      }

      /* The console and three lines of log are then taller than a small board. */
      &.armed {
        --own: clamp(15rem, 24cqmin, 24rem);
        --sea: min(
          100cqw - 2 * var(--gap),
          var(--room) - var(--trim) - max(var(--trim) + var(--own), var(--console-height) + 3rem)
        );
      }

      &.ended {
        grid-template-rows: auto minmax(17rem, 1fr) 3rem;
      }
    }
  }

  /* Zoomed in, the boards stack and scroll, and the console stays in sight beside them. */
  @container battle (aspect-ratio >= 1) and ((width < 53rem) or (height < 23rem)) {
    .battle {
      grid-template: auto auto / min(100cqw - 16rem, 100cqh - 3rem) minmax(0, 22rem);
      padding-inline: var(--gap);
    }

    .desk {
      position: sticky;
      top: var(--margin);
      display: grid;
      grid-area: 1 / 2 / -1;
      grid-template: minmax(0, auto) minmax(2.7rem, 1fr) / minmax(0, 1fr);
      height: var(--room);
    }

    .console {
      grid-template-rows: max-content;
      grid-auto-rows: max-content;
      overflow-y: auto;
    }

    .ended .desk {
      grid-template-rows: minmax(0, 1fr) 2.7rem;
    }

    /* The ending's figures go last, or they would push its buttons out of sight as they arrive. */
    .ended .console :global(.folded .scrolls) {
      order: 1;
    }

    .ended .console :global(.folded .sheet) {
      grid-template-rows: none;
    }
  }
</style>
