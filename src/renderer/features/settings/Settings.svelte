<script lang="ts">
  import { LIMITS } from '../../../core/rules/rules';
  import { say } from '../../../locales/say';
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

<Dialog title={say('settings.title')} {onclose}>
  <Segments
    legend={say('settings.theme')}
    options={[
      ['system', say('settings.system')],
      ['dark', say('settings.dark')],
      ['light', say('settings.light')],
    ] as const}
    value={current.theme}
    onchange={(theme) => settings.change({ theme })}
  />
  <Segments
    legend={say('settings.speed')}
    options={[
      ['relaxed', say('settings.relaxed')],
      ['normal', say('settings.normal')],
      ['instant', say('settings.instant')],
    ] as const}
    value={current.speed}
    onchange={(speed) => settings.change({ speed })}
  />
  <div class="setting">
    <label for="{id}-volume">{say('settings.volume')}</label>
    <input
      id="{id}-volume"
      type="range"
      step="5"
      value={current.volume}
      onchange={({ currentTarget }) => setVolume(currentTarget.valueAsNumber)}
    />
  </div>
  <Switch
    label={say('settings.mute')}
    checked={current.muted}
    onchange={(muted) => settings.change({ muted })}
  />
  <Switch
    label={say('settings.letter-marks')}
    description={say('settings.letter-marks-summary')}
    checked={current.letterMarks}
    onchange={(letterMarks) => settings.change({ letterMarks })}
  />
  <div class="setting">
    <label for="{id}-name">{say('settings.player-name')}</label>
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
    label={say('settings.learning')}
    description={say('settings.learning-summary')}
    checked={current.learning}
    onchange={(learning) => settings.change({ learning })}
  />
  <div class="setting">
    <p class="soft" role="status">{forgotten ? say('settings.forgotten') : ''}</p>
    <button onclick={forget}>{say('settings.forget')}</button>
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
