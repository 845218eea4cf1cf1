import { toast } from '../ui/notice.svelte';
import { api } from './api';

export async function copy(text: string, confirmation: string): Promise<boolean> {
  if (toast.unwrap(await api.copyText({ text })) === undefined) return false;
  toast.show(confirmation);
  return true;
}
