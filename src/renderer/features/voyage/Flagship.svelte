<!-- @component The player's ship at a place on the route. Given `from`, it sails there first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Sailing from '../../art/scene/Sailing.svelte';
  import { placesBetween, positionAt } from '../../art/voyage/course';
  import { cssPhaseDuration } from '../battle/animation-timer';

  const { from, to }: { from: number | undefined; to: number } = $props();

  function transformAt(place: number): string {
    const { x, y, turn } = positionAt(place);
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    // As a matrix, it turns the short way round from one keyframe to the next.
    return `translate(calc(${x} * var(--unit)), calc(${y} * var(--unit))) matrix(${[cos, sin, -sin, cos, 0, 0].join()})`;
  }

  function sail(ship: HTMLElement): void {
    if (from === undefined) return;
    const transform = placesBetween(from, to).map(transformAt);
    ship.animate({ transform }, { duration: cssPhaseDuration('sink'), easing: 'ease-in-out' });
  }
</script>

<div style:transform={transformAt(to)} {@attach (ship: HTMLElement) => untrack(() => sail(ship))}>
  <Sailing name="Battleship" length={4} />
</div>

<style>
  div {
    position: absolute;
    width: calc(136 * var(--unit));
    height: calc(34 * var(--unit));
    translate: -50% -50%;
    pointer-events: none;
  }
</style>
