import type { IssuedInvitation } from '../../../contract/remote';
import { translate } from '../../../locales/translate';
import { api } from '../../app/api';
import { copy } from '../../app/clipboard';
import { toast } from '../../ui/notice.svelte';

export const termsText = ({ rules, reach }: IssuedInvitation): string =>
  translate('invite.terms', { rules: rules.name, reach: translate(`reach.${reach}`) });

export const copyInvitation = ({ code }: IssuedInvitation): Promise<boolean> =>
  copy(translate('invite.message', { code }), translate('invite.copied'));

export async function withdraw({ game }: IssuedInvitation): Promise<boolean> {
  if (toast.unwrap(await api.withdrawInvitation({ id: game })) === undefined) return false;
  toast.show(translate('invite.withdrawn'));
  return true;
}
