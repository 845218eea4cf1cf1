import { toast } from '../ui/notice.svelte';
import { api } from './api';

const CONFIRMATION_MS = 2500;

export async function copy(text: string, confirmation: string): Promise<boolean> {
  if (toast.take(await api.copyText({ text })) === undefined) return false;
  toast.show(confirmation);
  const shown = toast.current;
  setTimeout(() => toast.current === shown && toast.clear(), CONFIRMATION_MS);
  return true;
}
