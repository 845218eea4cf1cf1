<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const SHORTCUTS: readonly [keys: string[], action: string][] = [
    [['Arrows'], 'Move about a board'],
    [['Home', 'End'], 'Go to either end of the row'],
    [['Enter', 'Space'], 'Fire; pick up or put down a ship'],
    [['B2', 'Enter'], 'Type a coordinate from anywhere, and fire'],
    [['R'], 'Rotate a ship'],
    [['P'], 'Pencil a private mark on an enemy cell'],
    [['Any key'], 'Skip the animation'],
    [['Esc'], 'Put a ship back, or go back a screen'],
    [['?'], 'Show this list'],
  ];
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  <table>
    <tbody>
      {#each SHORTCUTS as [keys, action] (action)}
        <tr>
          <th scope="row">
            <span class="row">
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </span>
          </th>
          <td>{action}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Dialog>
