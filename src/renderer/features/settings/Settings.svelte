<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import LANGUAGES from '../../../locales/languages.json';
  import { translate, type Label } from '../../../locales/translate';
  import { api } from '../../app/api';
  import { settings } from '../../app/settings.svelte';
  import { playSound } from '../../app/sound';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/notice.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import Switch from '../../ui/Switch.svelte';
  import PlayerName from './PlayerName.svelte';

  type Switched =
    | 'muted'
    | 'surf'
    | 'letterMarks'
    | 'boatLetters'
    | 'confirmShots'
    | 'finishHunt'
    | 'onlineAtLaunch'
    | 'learning';

  const { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
  const current = $derived(settings.current);
  let asking = $state(false);
  let forgotten = $state(false);

  async function setVolume(slider: HTMLInputElement): Promise<void> {
    if (await settings.change({ volume: slider.valueAsNumber })) playSound('splash');
    else slider.valueAsNumber = current.volume;
  }

  async function forget(): Promise<void> {
    forgotten = toast.unwrap(await api.forgetHabits()) !== undefined;
  }
</script>

{#snippet toggle(setting: Switched, label: Label, summary?: Label)}
  <Switch
    label={translate(label)}
    description={summary && translate(summary)}
    checked={current[setting]}
    onchange={(on) => settings.change({ [setting]: on })}
  />
{/snippet}

<Dialog title={translate('settings.title')} {onclose}>
  <div class="settings">
    <div class="stack">
      <div class="setting">
        <!-- The icon leads back from a language that the player cannot read. -->
        <label class="language" for="{id}-language">
          {translate('settings.language')}<Languages />
        </label>
        <select
          id="{id}-language"
          bind:value={() => current.language, (language) => settings.change({ language })}
        >
          <option value={null}>{translate('settings.system')}</option>
          {#each Object.entries(LANGUAGES) as [language, name] (language)}
            <option value={language} lang={language}>{name}</option>
          {/each}
        </select>
      </div>
      <SegmentedControl
        legend={translate('settings.theme')}
        options={[
          ['system', translate('settings.system')],
          ['dark', translate('settings.dark')],
          ['light', translate('settings.light')],
        ] as const}
        value={current.theme}
        onchange={(theme) => settings.change({ theme })}
      />
      <SegmentedControl
        legend={translate('settings.speed')}
        options={[
          ['relaxed', translate('settings.relaxed')],
          ['normal', translate('settings.normal')],
          ['instant', translate('settings.instant')],
        ] as const}
        value={current.speed}
        onchange={(speed) => settings.change({ speed })}
      />
      <div class="setting">
        <label for="{id}-volume">{translate('settings.volume')}</label>
        <input
          id="{id}-volume"
          type="range"
          step="5"
          value={current.volume}
          onchange={({ currentTarget }) => setVolume(currentTarget)}
        />
      </div>
      {@render toggle('muted', 'settings.mute')}
      {@render toggle('surf', 'settings.surf', 'settings.surf-summary')}
      {@render toggle('letterMarks', 'settings.letter-marks', 'settings.letter-marks-summary')}
      {@render toggle('boatLetters', 'settings.boat-letters', 'settings.boat-letters-summary')}
    </div>
    <div class="stack">
      <PlayerName />
      {@render toggle('confirmShots', 'settings.confirm-shots', 'settings.confirm-shots-summary')}
      {@render toggle('finishHunt', 'settings.finish-hunt', 'settings.finish-hunt-summary')}
      {@render toggle('onlineAtLaunch', 'settings.online', 'settings.online-summary')}
      {@render toggle('learning', 'settings.learning', 'settings.learning-summary')}
      <div class="setting">
        <p class="soft" role="status">{forgotten ? translate('settings.forgotten') : ''}</p>
        <button class="danger" onclick={() => (asking = true)}>
          {translate('settings.forget')}
        </button>
      </div>
    </div>
  </div>
</Dialog>

{#if asking}
  <Confirm
    title={translate('settings.forget-title')}
    consequence={translate('settings.forget-consequence')}
    action={translate('settings.forget-action')}
    onconfirm={forget}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  :global(dialog.panel):has(.settings) {
    width: 62rem;
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
  }

  .setting {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  .language {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  p {
    font-size: 0.9rem;
  }

  input,
  select {
    width: 13.5rem;
  }

  @media (height < 600px) {
    .stack {
      gap: var(--space-2);
    }
  }
</style>
