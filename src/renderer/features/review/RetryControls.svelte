<!-- @component What another try is made with: a box to type it in and, under rules with weapons, their picker. -->
<script lang="ts">
  import { commandFor } from '../../../contract/commands';
  import { recordBefore, stockOf } from '../../../core/game/arsenal';
  import { canTurn } from '../../../core/rules/aim';
  import { parseCell } from '../../../core/rules/coordinates';
  import { isArmed } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { screenKey, startsCoordinate } from '../../app/keys';
  import { typedWords } from '../../board/aim-text';
  import WeaponPicker from '../../board/WeaponPicker.svelte';
  import CoordinateBox from '../../ui/CoordinateBox.svelte';
  import type { Replay } from './replay.svelte';

  const { replay }: { replay: Replay } = $props();
  const { view } = $derived(replay.recording);
  const { played, choice } = $derived(replay);
  const armed = $derived(isArmed(view.rules));
  let box = $state<{ focus(): void }>();

  function enter(text: string): boolean {
    if (armed) {
      const attack = replay.notice.unwrap(choice.parse(replay.known, text));
      if (attack) void replay.tryAttack(attack);
      return attack !== undefined;
    }
    const cell = replay.notice.unwrap(parseCell(view.rules, text));
    if (cell !== undefined) void replay.choose(cell);
    return cell !== undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = screenKey(event) ?? '';
    if (canTurn(choice.weapon) && commandFor('weapons', key) === 'turn-weapon') {
      event.preventDefault();
      replay.turnWeapon();
    } else if (startsCoordinate(key)) box?.focus();
  }
</script>

<svelte:window {onkeydown} />

<div>
  {#if armed && played}
    <WeaponPicker
      rules={view.rules}
      stock={stockOf(view.rules, recordBefore(view, played.move), played.by)}
      weapon={choice.shown}
      onpick={(weapon) => replay.pickWeapon(weapon)}
      onturn={() => replay.turnWeapon()}
    />
  {/if}
  <CoordinateBox
    bind:this={box}
    label={translate('battle.target')}
    size={4}
    words={armed ? typedWords() : []}
    bind:text={choice.text}
    onenter={enter}
  />
</div>

<style>
  div {
    display: grid;
    flex: auto;
    gap: var(--space-2);
    min-width: 0;
  }
</style>
