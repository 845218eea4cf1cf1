// What no page may do, whatever runs in it. The content security policy is in protocol.ts.
import { app, session, type WebContents } from 'electron';
import { APP_URL, isAppUrl } from './protocol';

function confine(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => {
    const reloads = event.isMainFrame && isAppUrl(event.url) && event.url === contents.getURL();
    if (!reloads) event.preventDefault();
  });
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  // WebRTC's UDP obeys neither the content security policy nor the resolver.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}

/** Must run before the app is ready. */
export function lockDown(): void {
  // No host resolves, by name or by number, so none of Chromium can connect to anything.
  const { protocol, hostname } = new URL(APP_URL);
  const developmentServer = protocol === 'http:' ? `, EXCLUDE ${hostname}` : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${developmentServer}`);
  // Looking for a proxy is itself a request.
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('web-contents-created', (_, contents) => confine(contents));
  app.once('ready', () => {
    const { defaultSession } = session;
    defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    defaultSession.setPermissionCheckHandler(() => false);
    defaultSession.on('will-download', (event) => event.preventDefault());
    // Each language would have its dictionary fetched, even with the spell checker off.
    defaultSession.setSpellCheckerLanguages([]);
  });
}
