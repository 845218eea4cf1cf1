import { mount } from 'svelte';
import App from './App.svelte';
import { settings } from './settings.svelte';
import './styles/tokens.css';
import './styles/fonts.css';
import './styles/base.css';
import './styles/controls.css';

await settings.load();
mount(App, { target: document.body });
