import { rename, rm } from 'node:fs/promises';

/** Lets `write` fill a draft, which replaces `file` only if it calls `publish`. No draft is left. */
export async function withDraft<T>(
  file: string,
  write: (draft: string, publish: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const draft = `${file}.partial`;
  try {
    return await write(draft, () => rename(draft, file));
  } finally {
    await rm(draft, { force: true });
  }
}
