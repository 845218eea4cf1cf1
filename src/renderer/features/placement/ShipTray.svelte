<!-- @component The fleet as a list. A ship can be clicked or dragged from here to the board. -->
<script lang="ts">
  import { placementValues } from '../../../core/rules/coordinates';
  import { translate, shipName, weaponName } from '../../../locales/translate';
  import Ship from '../../art/ships/Ship.svelte';
  import WeaponIcon from '../../art/WeaponIcon.svelte';
  import type { FleetEditor } from './fleet-editor.svelte';

  interface Props {
    editor: FleetEditor;
    ondrag: () => void;
    /** A ship was picked up by keyboard. */
    onpick: () => void;
  }

  const { editor, ondrag, onpick }: Props = $props();
  const crowded = $derived(editor.rules.fleet.length > 6);

  function drag({ target, pointerId, button }: PointerEvent, index: number): void {
    if (button !== 0) return;
    if (target instanceof Element) target.releasePointerCapture(pointerId);
    editor.pickUp(index);
    ondrag();
  }

  function pick({ detail }: MouseEvent, index: number): void {
    editor.pickUp(index);
    if (detail === 0) onpick();
  }
</script>

<ul
  style:--longest={Math.max(...editor.rules.fleet.map(({ length }) => length))}
  style:--ships={editor.rules.fleet.length}
  aria-label={translate('placement.fleet')}
  class={{ crowded, armed: editor.rules.fleet.some(({ weapon }) => weapon) }}
>
  {#each editor.rules.fleet as { name, length, weapon }, index (index)}
    {const placement = $derived(editor.shown[index])}
    <li>
      <button
        class="quiet"
        aria-pressed={index === editor.nextIndex}
        onpointerdown={(event) => drag(event, index)}
        onclick={(event) => pick(event, index)}
      >
        <span class="hull" style:--length={length}><Ship {name} {length} /></span>
        <span class="name" title={shipName(name)}>
          <b aria-hidden="true" data-length={length}></b>{shipName(name)}
        </span>
        <span class="details">
          {#if weapon}
            <span class="weapon" title={weaponName(weapon)}>
              <WeaponIcon {weapon} /><span class={{ unseen: crowded }}>{weaponName(weapon)}</span>
            </span>
          {/if}
          <span>
            {placement
              ? translate('placement.position', placementValues(editor.rules, placement, length))
              : translate('placement.not-placed')}
          </span>
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --unit: 1.8rem;
    --hulls: 13rem;
  }

  .armed {
    --hulls: 10rem;
  }

  button {
    display: flex;
    width: 100%;
    min-height: max(24px, var(--unit) * 1.35);
    outline-offset: -0.15rem;
    cursor: grab;
    touch-action: none;
  }

  .hull {
    display: grid;
    flex: none;
    grid-template: var(--unit) / calc(var(--length) * var(--unit));
    min-width: calc(var(--unit) * var(--longest));
  }

  .name {
    flex: 1;
    overflow: hidden;
    color: var(--ink);
    text-align: left;
    text-overflow: ellipsis;
  }

  b::before {
    content: attr(data-length);
    margin-right: var(--space-2);
    font-family: var(--font-display);
  }

  .details {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 400;
  }

  .weapon {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    color: var(--brass);
    font-weight: 600;
  }

  /* A large fleet stands in two columns, each name under its ship. */
  .crowded {
    --unit: 0.95rem;

    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: 0.9rem;
    line-height: 1.15;

    button {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0 var(--space-1);
      padding: 0.1rem var(--space-2);
    }

    .name {
      grid-area: 2 / 1 / 3 / 3;
    }

    .details {
      font-size: 0.8rem;
    }
  }

  /* Beside a hull, each position stands under its name. */
  @media (width >= 760px) and (height >= 360px) {
    ul:not(.crowded) {
      button {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        row-gap: 0;
        align-content: center;
        line-height: 1.15;
        text-align: left;
      }

      .hull {
        grid-row: span 2;
      }
    }
  }

  @media (width >= 1040px) and (height >= 600px) {
    ul {
      display: grid;
      align-content: space-evenly;
      padding: var(--space-1);
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      background: color-mix(in srgb, var(--water) 65%, var(--panel));
    }

    ul:not(.crowded) {
      --unit: max(
        1.8rem,
        min(var(--hulls) / var(--longest), (100vh - 31rem) / var(--ships) / 1.35, 4rem)
      );

      button {
        column-gap: var(--space-4);
      }

      .name {
        align-self: end;
        font: 700 1.05rem / 1.25 var(--font-display);
        white-space: normal;
      }

      .details {
        align-self: start;
      }
    }

    .crowded {
      --unit: clamp(0.95rem, (100vh - 34rem) / 9, var(--hulls) * 0.6 / var(--longest));

      li:nth-child(odd) {
        border-right: 1px solid var(--rule);
      }
    }
  }

  /* With one low column for all the controls, the fleet is a table of names. */
  @media (760px <= width < 1040px) and (360px <= height < 600px) {
    ul:is(.crowded, :not(.crowded)) {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 1fr));
      font-size: 0.9rem;

      button {
        grid-template-columns: minmax(0, 1fr);
        min-height: 24px;
        padding: 0 var(--space-1);
        line-height: 1.05;
        text-align: left;
      }

      .hull {
        display: none;
      }

      .name {
        grid-area: auto;
        overflow: clip visible;
      }

      &:not(.crowded) .name {
        white-space: normal;
      }

      &:not(.crowded) .weapon {
        width: 100%;
      }
    }
  }

  @media (width >= 1040px) and (360px <= height < 600px) {
    ul {
      --unit: 1.15rem;
    }

    .crowded {
      --unit: 0.7rem;

      row-gap: var(--space-2);
    }

    button {
      padding-inline: var(--space-2);
    }

    ul:not(.crowded) button {
      min-height: 2.8rem;
    }
  }

  @media (width < 760px), (height < 360px) {
    .hull {
      display: none;
    }

    .crowded button {
      grid-template-columns: minmax(0, 1fr);
      text-align: left;
    }

    .crowded .name {
      grid-area: auto;
    }
  }
</style>
