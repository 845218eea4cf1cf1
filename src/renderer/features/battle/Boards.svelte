<!-- @component Both boards of a battle, as the player may see them now. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { cellsCovered, observationsOf } from '../../../core/game/arsenal';
  import { shotsWithHunt } from '../../../core/game/hunt';
  import { MODES, atOneKeyboard } from '../../../core/game/mode';
  import { otherSide, type Side } from '../../../core/game/sides';
  import { isHalted } from '../../../core/game/view';
  import type { Cell } from '../../../core/rules/grid';
  import { isUnopposed } from '../../../core/rules/objective';
  import { rulesOfSea } from '../../../core/rules/rules';
  import { translate } from '../../../locales/translate';
  import { playerName } from '../../app/display-names';
  import { ownShips } from '../../app/own-ships.svelte';
  import { obstacleText } from '../../board/aim-text';
  import { boardTitle } from '../../board/labels';
  import { withChances } from '../../board/heat-map';
  import {
    enemyPicture,
    ownPicture,
    revealedPicture,
    withChosen,
    type Picture,
  } from '../../board/picture';
  import { boardsAsText } from '../../board/boards-as-text';
  import WeaponArea from '../../board/WeaponArea.svelte';
  import type { Battle } from './battle.svelte';
  import BattleBoard from './BattleBoard.svelte';

  interface Props {
    battle: Battle;
    /** Drawn on the enemy's sea, and said of its cells. */
    marks?: Snippet;
    cellNote?: (cell: Cell) => string | null;
  }

  const { battle, marks, cellNote }: Props = $props();
  const { view } = $derived(battle);
  const { rules, players, side } = $derived(view);
  const { animator, aiming, aimed } = $derived(battle);
  /** Whether the enemy's survivors have surfaced. */
  const revealed = $derived(animator.revealing && !view.hunt?.open);
  /** Who fires at the left board, then at the right. On a shared screen they never swap. */
  const { sharedScreen } = $derived(MODES[view.mode]);
  const shooters = $derived<[Side, Side]>(sharedScreen ? [0, 1] : [side, otherSide(side)]);
  const firing = $derived(!animator.revealing && !isHalted(view));

  const cursors = $state<[Cell | null, Cell | null]>([null, null]);
  const boards = $state<[{ focus(): void }?, { focus(): void }?]>([]);

  const fired = $derived.by(() => {
    const ended = view.outcome && view.hunt && shotsWithHunt({ ...view, shots: animator.shots });
    return observationsOf({ ...animator.record, shots: ended ?? animator.shots }, side);
  });
  const target = $derived.by(() => {
    if (revealed && view.revealed) return revealedPicture(rules, view.revealed, fired);
    const picture = withChances(enemyPicture(rules, fired, aiming.pencil), battle.hint.map);
    return withChosen(withChosen(picture, 'marked', aiming.marked), 'aimed', [aiming.unconfirmed]);
  });
  const home = $derived.by(() => {
    const received = observationsOf(animator.record, otherSide(side));
    const covered = sharedScreen ? !revealed || !view.revealed : ownShips.hidden;
    const sea = rulesOfSea(rules, side);
    return covered ? enemyPicture(sea, received) : ownPicture(sea, view.layout, received);
  });

  const { aim } = $derived(aiming);
  const affordable = $derived.by(() => {
    const stock = battle.stockShown(side);
    return aim && stock && !obstacleText(rules, stock, aim.use.weapon);
  });

  $effect(() => {
    aiming.choice.cursor = cursors[side];
  });

  const pictureFor = (shooter: Side): Picture => (shooter === side ? target : home);

  const titleFor = (shooter: Side): string =>
    sharedScreen
      ? translate('board.named', { name: playerName(players[otherSide(shooter)]) })
      : boardTitle(rules, shooter === side ? 'enemy' : 'own');

  function noteFor(shooter: Side): string | undefined {
    if (sharedScreen) return undefined;
    if (shooter !== side && ownShips.hidden) return translate('battle.hidden');
    if (shooter !== side && isUnopposed(rules.objective)) return translate('battle.not-under-fire');
    return playerName(players[otherSide(shooter)]);
  }

  const cursorNote = $derived.by(() => {
    const cursor = cursors[side];
    if (aiming.unconfirmed !== null) return null;
    return aiming.spokenAim ?? (cursor === null ? null : cellNote?.(cursor));
  });

  function turnLabelFor(shooter: Side): string | null {
    if (animator.decided || animator.turn !== shooter || isHalted(view)) return null;
    if (animator.idle && view.remote?.unanswered.length) return translate('battle.unanswered');
    if (shooter !== side && !sharedScreen) return translate('battle.enemy-turn');
    const name = playerName(players[shooter]);
    return atOneKeyboard(view)
      ? translate('battle.named-turn', { name })
      : translate('battle.your-turn');
  }

  export const focusTarget = (): void => boards[side]?.focus();

  export const targetCursor = (): Cell | null => cursors[side];

  export function asText(): string {
    const [left, right] = shooters;
    return boardsAsText([titleFor(left), pictureFor(left)], [titleFor(right), pictureFor(right)]);
  }
</script>

{#snippet overlay()}
  {#if !battle.hint.showing}{@render marks?.()}{/if}
  {#if battle.hint.advice?.weapon}
    {const { use, cells } = $derived(battle.hint.advice.weapon)}
    <WeaponArea size={rules.size} {use} {cells} tone="advised" />
  {/if}
  {#each battle.moves.pendingWeapons as use, index (index)}
    <WeaponArea size={rules.size} {use} cells={cellsCovered(rules, fired, use)} />
  {/each}
  {#if aim}<WeaponArea size={rules.size} {...aim} tone={affordable ? 'aim' : 'refused'} />{/if}
{/snippet}

{#each shooters as shooter, place (shooter)}
  {const ours = $derived(shooter === side)}
  <BattleBoard
    bind:this={boards[shooter]}
    bind:cursor={cursors[shooter]}
    cursorNote={ours ? cursorNote : null}
    overlay={ours ? overlay : undefined}
    points={battle.stockShown(otherSide(shooter))?.points}
    {animator}
    {shooter}
    owner={players[otherSide(shooter)]}
    note={noteFor(shooter)}
    from={place === 0 ? 'right' : 'left'}
    label={titleFor(shooter)}
    picture={pictureFor(shooter)}
    turnLabel={turnLabelFor(shooter)}
    surfacing={revealed && (ours || sharedScreen)}
    heat={ours ? battle.hint.map : null}
    aimed={ours ? aimed : animator.enemyAim === null ? [] : [animator.enemyAim]}
    advised={ours ? (battle.hint.advice?.cells ?? []) : []}
    marked={ours ? aiming.marked : []}
    onselect={ours && firing ? (...press) => aiming.select(...press) : undefined}
    onsecondary={ours && firing ? (cell) => aiming.turn() || aiming.togglePencil(cell) : undefined}
  />
{/each}
