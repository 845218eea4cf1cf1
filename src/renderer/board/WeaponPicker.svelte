<!-- @component The choice between a plain shot and the fleet's weapons. One that cannot be bought can still be tried out on the board. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { weaponsOn, type Stock } from '../../core/game/arsenal';
  import { canTurn, type WeaponOrShot } from '../../core/rules/aim';
  import { ownFleet, type Rules } from '../../core/rules/rules';
  import { POINTS_PER_SHOT, WEAPONS } from '../../core/rules/weapons';
  import { count } from '../../locales/format';
  import { translate } from '../../locales/translate';
  import WeaponIcon from '../art/WeaponIcon.svelte';
  import { aboutText, choiceName, obstacleText } from './aim-text';
  import Points from './Points.svelte';

  interface Props {
    rules: Rules;
    stock: Stock;
    weapon: WeaponOrShot;
    onpick: (weapon: WeaponOrShot) => void;
    onturn: () => void;
  }

  const { rules, stock, weapon: chosen, onpick, onturn }: Props = $props();
  const id = $props.id();
  const choices = $derived(['shot', ...weaponsOn(ownFleet(rules))] as const);
</script>

<div class="picker">
  <div class="head">
    <span class="eyebrow" {id}>{translate('aim.weapon')}</span>
    {#if canTurn(chosen)}
      <button
        type="button"
        aria-label={translate('placement.rotate')}
        aria-keyshortcuts="R"
        onclick={onturn}
      >
        <RotateCw /><span>{translate('placement.rotate')}</span>
      </button>
    {/if}
    <b>{translate('aim.points', { points: stock.points })}</b>
  </div>
  <div role="radiogroup" aria-labelledby={id}>
    {#each choices as weapon, index (weapon)}
      {const obstacle = $derived(obstacleText(rules, stock, weapon))}
      {const sunk = $derived(weapon !== 'shot' && !stock.weapons.includes(weapon))}
      <label class={{ barred: obstacle, sunk }}>
        <input
          type="radio"
          name={id}
          checked={weapon === chosen}
          title={obstacle ?? aboutText(weapon)}
          aria-label={choiceName(weapon)}
          aria-keyshortcuts={String(index + 1)}
          onchange={() => onpick(weapon)}
        />
        <WeaponIcon {weapon} />
        <span class="name">{choiceName(weapon)}</span>
        {#if weapon === 'shot'}
          <span class="earns">+{count(POINTS_PER_SHOT)}</span>
        {:else if !sunk}
          <Points bright={!obstacle}>{count(WEAPONS[weapon].price)}</Points>
        {/if}
      </label>
    {/each}
  </div>
</div>

<style>
  .picker {
    container-type: inline-size;
    margin-bottom: clamp(0rem, 1.5vh - 0.45rem, 0.4rem);
  }

  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    height: clamp(1.75rem, 4.2vh, 2.2rem);
    white-space: nowrap;
  }

  button {
    gap: var(--space-1);
    height: max(24px, 85%);
    min-height: 0;
    padding-inline: var(--space-1) var(--space-2);
    font-size: 0.8rem;
  }

  b {
    color: var(--brass);
    font: 700 clamp(0.85rem, 6cqw, 1.05rem) var(--font-display);
  }

  [role='radiogroup'] {
    display: grid;
    grid-template-columns: repeat(2, minmax(min-content, 1fr));
    grid-auto-rows: clamp(24px, min(4.8vh, 4.2vw), 2.6rem);
    gap: clamp(2px, 0.5vh, 0.3rem);
  }

  label {
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-inline: 0.3em;
    border: 1px solid color-mix(in srgb, var(--brass) 60%, transparent);
    border-radius: var(--radius);
    color: var(--brass);
    font-size: clamp(0.7rem, 4.7cqw, 0.95rem);
    font-weight: 600;

    > :global(svg) {
      font-size: 1.3em;
    }

    &:hover {
      background: var(--brass-wash);
    }

    &.barred {
      border-color: var(--rule);
      color: var(--ink-soft);
    }

    &:has(:checked) {
      border-color: currentColor;
      box-shadow: inset 0 0 0 1px currentColor;

      @media (forced-colors: active) {
        outline: 2px solid Highlight;
      }
    }

    &:not(.barred):has(:checked) {
      border-color: var(--brass-face-deep);
      background: var(--brass-face);
      box-shadow: none;
      color: var(--on-brass);
    }
  }

  .sunk {
    border-style: dashed;

    .name {
      text-decoration: line-through;
    }
  }

  .name {
    flex: 1;
    line-height: 1;
  }

  .earns {
    padding-right: 0.15em;
  }

  input {
    position: absolute;
    inset: -1px;
    z-index: 1;
    width: auto;
    height: auto;
    border-radius: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }

  /* A low window has no room for the heading. The button goes beside whatever is above. */
  @media (height < 560px) {
    .head {
      position: relative;
      height: 0;
    }

    .head :is(span, b) {
      display: none;
    }

    button {
      position: absolute;
      inset: auto 0 var(--space-2) auto;
      width: 2.1rem;
      height: 2.1rem;
      padding: 0;
      font-size: 1rem;
    }
  }
</style>
