// Without this file, svelte-check looks for a Vite config, and electron-vite's has another name.
export default {};
