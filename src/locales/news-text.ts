import type { News } from '../contract/remote';
import { distinctName } from '../core/rules/names';
import { personName, translate } from './translate';

/** What a friend has done, for the page and for a notification alike. */
export function newsText(news: News): string {
  const name = personName(news.friend.name);
  if (news.kind === 'offer')
    return translate('news.offer', { name, rules: distinctName(news.rules) });
  if (news.kind === 'phrase')
    return translate('phrases.heard', { name, phrase: translate(`phrase.${news.phrase}`) });
  return translate(news.kind === 'turn' ? 'remote.notification' : `news.${news.kind}`, { name });
}
