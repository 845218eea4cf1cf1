import type { Rectangle, Size } from 'electron';

const SMALLEST = { width: 800, height: 480 };
const PREFERRED = { width: 1400, height: 790 };

/** Room for the frame that a Linux window manager adds outside a window's bounds, and never reports. */
const FRAME = { title: 40, border: 8 };

/** The part of a work area that a window's bounds may fill. */
export function usableArea(area: Rectangle, platform: NodeJS.Platform): Rectangle {
  if (platform !== 'linux') return area;
  const { title, border } = FRAME;
  return {
    x: area.x + border,
    y: area.y + title,
    width: area.width - 2 * border,
    height: area.height - title - border,
  };
}

export const exceeds = (size: Size, room: Size): boolean =>
  size.width > room.width || size.height > room.height;

const shrunk = (size: Size, room: Size): Size => ({
  width: Math.min(size.width, room.width),
  height: Math.min(size.height, room.height),
});

export const smallestIn = (room: Size): Size => shrunk(SMALLEST, room);

/** Whether a first window should fill the screen. */
export const isCramped = (room: Size): boolean => exceeds(PREFERRED, room);

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

/** The nearest bounds that lie wholly in `room`. */
export function fitted(bounds: Rectangle, room: Rectangle): Rectangle {
  const least = smallestIn(room);
  const width = clamp(bounds.width, least.width, room.width);
  const height = clamp(bounds.height, least.height, room.height);
  return {
    x: clamp(bounds.x, room.x, room.x + room.width - width),
    y: clamp(bounds.y, room.y, room.y + room.height - height),
    width,
    height,
  };
}

/** Where a first window opens. */
export function centredIn(room: Rectangle): Rectangle {
  const { width, height } = shrunk(PREFERRED, room);
  return {
    x: room.x + Math.round((room.width - width) / 2),
    y: room.y + Math.round((room.height - height) / 2),
    width,
    height,
  };
}
