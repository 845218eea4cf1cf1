/**
 * @typedef {object} Route
 * @property {string} server who has the file
 * @property {string} [proxy] the host of the proxy that is set
 */

const OTHER_MIRROR = "set ELECTRON_MIRROR to a mirror of Electron's releases";

/**
 * Says why Electron could not be fetched, and what to do.
 * @param {unknown} error
 * @param {Route} route
 * @returns {string}
 */
export function explainDownloadFailure(error, { server, proxy }) {
  const causes = causesOf(error);
  const clues = causes.map(({ name, code = '', message }) => `${name} ${code} ${message}`).join();
  const last = causes.at(-1);
  const detail = (last?.message || last?.code) ?? String(error);
  const status = /(?:Response code |Proxy response \()(\d{3})/.exec(clues)?.[1];

  if (/\b(ENOSPC|EDQUOT)\b/.test(clues)) return 'The disk is full. Free 500 MB and try again.';
  if (/\b(EACCES|EPERM|EROFS|ENOTDIR)\b/.test(clues) && last?.path) {
    return `${last.path} cannot be written. Allow it, or set electron_config_cache to another folder.`;
  }
  if (/No checksum found/.test(clues)) {
    return `Electron has no build for ${process.platform} on ${process.arch}. Use another computer.`;
  }
  if (/checksum/i.test(clues)) {
    return `The file from ${server} does not match its checksum. Sign in to the network if it asks, or ${OTHER_MIRROR}.`;
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(clues)) {
    return `The certificate of ${server} is not trusted (${detail}). Check the clock, or set NODE_EXTRA_CA_CERTS to your network's certificate file.`;
  }
  if (proxy && /\(407\)|code 407/.test(clues)) {
    return `The proxy ${proxy} wants a name and password. Set HTTPS_PROXY like http://name:password@${proxy}.`;
  }
  if (proxy && status && clues.includes('Proxy response')) {
    return `The proxy ${proxy} refused to reach ${server} (${status}). Have it allowed, or ${OTHER_MIRROR}.`;
  }
  if (status) return `${server} answered ${status}. Try again later, or ${OTHER_MIRROR}.`;
  if (clues.includes('terminated')) return `The connection to ${server} broke off. Try again.`;
  return proxy
    ? `${server} cannot be reached with the proxy ${proxy} (${detail}). Check HTTPS_PROXY and NO_PROXY, or ${OTHER_MIRROR}.`
    : `${server} cannot be reached (${detail}). Check the connection, set HTTPS_PROXY if you need a proxy, or ${OTHER_MIRROR}.`;
}

/**
 * @param {unknown} error
 * @returns {NodeJS.ErrnoException[]} the error, its cause, and so on
 */
function causesOf(error) {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
