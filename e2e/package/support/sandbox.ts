import { readFile, readlink } from 'node:fs/promises';
import { expect } from '@playwright/test';
import type { Account } from './account.ts';
import type { InstalledApp } from './installed-app.ts';

/** What the kernel says of a process. */
async function confinement(pid: number) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) => new RegExp(`^${name}:\\s(.*)$`, 'm').exec(status)?.[1];
  const namespace = (kind: string) => readlink(`/proc/${pid}/ns/${kind}`);
  return {
    uids: field('Uid')?.split('\t').map(Number),
    filters: Number(field('Seccomp_filters')),
    processes: await namespace('pid'),
    network: await namespace('net'),
    users: await namespace('user'),
  };
}

/**
 * Compares the renderer with the main process, so that a container's own confinement does not pass.
 * Gives which of Chromium's two sandboxes is in use.
 */
export async function expectSandbox(
  app: InstalledApp,
  { uid }: Account,
): Promise<'setuid' | 'user namespace'> {
  const main = await confinement(await app.pidOf('browser'));
  const renderer = await confinement(await app.pidOf('renderer'));
  for (const { uids } of [main, renderer]) expect(uids).toEqual([uid, uid, uid, uid]);
  expect(renderer.filters, 'seccomp filters').toBeGreaterThan(main.filters);
  expect(renderer.processes).not.toBe(main.processes);
  expect(renderer.network).not.toBe(main.network);
  return renderer.users === main.users ? 'setuid' : 'user namespace';
}
