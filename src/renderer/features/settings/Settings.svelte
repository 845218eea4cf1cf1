<script lang="ts">
  import { LIMITS } from '../../../core/rules/rules';
  import { api } from '../../app/api';
  import { settings } from '../../app/settings.svelte';
  import { playSound } from '../../app/sound';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notice.svelte';
  import Segments from '../../ui/Segments.svelte';
  import Switch from '../../ui/Switch.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
  const current = $derived(settings.current);
  let forgotten = $state(false);
  let name = $state(settings.current.playerName);

  async function setVolume(volume: number): Promise<void> {
    await settings.change({ volume });
    playSound('splash');
  }

  async function forget(): Promise<void> {
    forgotten = toast.take(await api.forgetHabits()) !== undefined;
  }
</script>

<Dialog title="Settings" {onclose}>
  <Segments
    legend="Theme"
    options={[
      ['system', 'System'],
      ['dark', 'Dark'],
      ['light', 'Light'],
    ] as const}
    value={current.theme}
    onchange={(theme) => settings.change({ theme })}
  />
  <Segments
    legend="Speed"
    options={[
      ['relaxed', 'Relaxed'],
      ['normal', 'Normal'],
      ['instant', 'Instant'],
    ] as const}
    value={current.speed}
    onchange={(speed) => settings.change({ speed })}
  />
  <div class="setting">
    <label for="{id}-volume">Volume</label>
    <input
      id="{id}-volume"
      type="range"
      step="5"
      value={current.volume}
      onchange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
    />
  </div>
  <Switch label="Mute" checked={current.muted} onchange={(muted) => settings.change({ muted })} />
  <Switch
    label="Letter marks"
    description="Adds a letter to each ship, hit and miss."
    checked={current.letterMarks}
    onchange={(letterMarks) => settings.change({ letterMarks })}
  />
  <div class="setting">
    <label for="{id}-name">Player name</label>
    <input
      bind:value={name}
      id="{id}-name"
      type="text"
      maxlength={LIMITS.nameLength}
      oninput={() => name.trim() && settings.change({ playerName: name })}
      onblur={() => (name = name.trim() || current.playerName)}
    />
  </div>
  <Switch
    label="Admiral learns"
    description="It studies how you hide and hunt in your finished games."
    checked={current.learning}
    onchange={(learning) => settings.change({ learning })}
  />
  <div class="setting">
    <p class="soft" role="status">{forgotten ? 'Admiral has forgotten your habits.' : ''}</p>
    <button onclick={forget}>Make Admiral forget</button>
  </div>
</Dialog>

<style>
  .setting {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  input {
    width: 13.5rem;
  }
</style>
