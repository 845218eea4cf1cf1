import { SetupError } from './process.mjs';

/**
 * The proxy settings of an environment, or else npm's, under the names that the download reads.
 * @param {NodeJS.ProcessEnv} env
 * @returns {{ http_proxy: string, https_proxy: string, no_proxy: string }} empty where unset
 */
export function proxySettings(env) {
  /** @type {(...names: string[]) => string} */
  const first = (...names) => names.map((name) => env[name]?.trim()).find(Boolean) ?? '';
  const http = first('http_proxy', 'HTTP_PROXY', 'npm_config_proxy');
  const https = first('https_proxy', 'HTTPS_PROXY', 'npm_config_https_proxy') || http;
  return {
    http_proxy: proxyAddress(http),
    https_proxy: proxyAddress(https),
    no_proxy: first('no_proxy', 'NO_PROXY', 'npm_config_noproxy').replace(/\s+/g, ','),
  };
}

/**
 * Refuses what Electron's downloader would silently go round.
 * @param {string} typed with or without its scheme
 * @returns {string}
 */
function proxyAddress(typed) {
  if (!typed) return '';
  const address = typed.includes('://') ? typed : `http://${typed}`;
  if (/^(https?|socks5?):/i.test(address) && URL.canParse(address)) return address;
  // Not quoted, as it may hold a password.
  throw new SetupError(
    "The proxy's address cannot be used. Set HTTPS_PROXY and HTTP_PROXY like http://proxy:8080.",
  );
}
