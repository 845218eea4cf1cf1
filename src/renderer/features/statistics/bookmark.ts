// Keeps the player's place in the history while they are in a review.
import type { Attachment } from 'svelte/attachments';
import { navigation, type Route } from '../../app/navigation.svelte';

let bookmark: { id: string; top: number; from: Route } | undefined;

/** The game whose review the player has just come back from. */
export const bookmarkedGame = (): string | undefined =>
  bookmark?.from === navigation.route ? bookmark.id : undefined;

export function openReview(id: string, row: Element): void {
  const from: Route = { screen: 'statistics' };
  bookmark = { id, from, top: row.getBoundingClientRect().top };
  navigation.go({ screen: 'review', id, from });
}

/** For a game's row: puts it back where it was on screen, and focuses its first button. */
export const returnTo =
  (id: string): Attachment =>
  (row) => {
    if (!bookmark || bookmarkedGame() !== id) return;
    row.closest('main')?.scrollBy(0, row.getBoundingClientRect().top - bookmark.top);
    row.querySelector('button')?.focus();
    bookmark = undefined;
  };
