// What a browser does for the pointer, and Electron leaves to the app.
import { Menu, type BrowserWindow } from 'electron';
import { textBoxMenu } from './menu-template';

/** The step of the View menu's commands, and levels of about 50% and 300%. */
const ZOOM = { step: 0.5, least: -4, most: 6 };

/** A right-click in a text box offers the clipboard, and Ctrl with the wheel zooms. */
export function handleMouse(window: BrowserWindow): void {
  const page = window.webContents;
  page.on('context-menu', (_, { isEditable, editFlags }) => {
    if (isEditable) Menu.buildFromTemplate(textBoxMenu(editFlags)).popup({ window });
  });
  page.on('zoom-changed', (_, way) => {
    if (way === 'in' && page.zoomLevel < ZOOM.most) page.zoomLevel += ZOOM.step;
    if (way === 'out' && page.zoomLevel > ZOOM.least) page.zoomLevel -= ZOOM.step;
  });
}
