import type { Page } from '@wine-dark-sea/protocol/socket';
import { type Entry, type News, type Strand, strandOf, type Table } from '@wine-dark-sea/rules/core';
import { erasesEntries, isSweep, withoutErased } from '@wine-dark-sea/rules/features';

// What a browser holds of the story and the chat. It loses the same words as the server's copy does.

export type Pages = Record<Strand, Page>;

function erased({ entries, more }: Page, table: Table): Page {
  return { entries: withoutErased(entries, table), more };
}

/** `held` followed by `latest`, or null if there is a gap between them, or a sweep that `held` has not been through. */
export function joinedOn(held: readonly Entry[], latest: Page): Entry[] | null {
  const overlap = held.findLastIndex(({ id }) => id === latest.entries[0]?.id);
  const sweep = latest.entries.findLast(isSweep);
  if (overlap < 0 || (sweep && !held.some(({ id }) => id === sweep.id))) return null;
  return [...held.slice(0, overlap), ...latest.entries];
}

/** Pages that were read before the connection dropped stay, as long as the new ones join on to them. */
export function afterView(held: Pages, view: Pages, table: Table): Pages {
  const story = joinedOn(held.story.entries, view.story);
  // Only the story tells of a sweep, and so of whether the chat has missed one.
  const chat = story && joinedOn(held.chat.entries, view.chat);
  return {
    story: story ? erased({ entries: story, more: held.story.more }, table) : view.story,
    chat: chat ? erased({ entries: chat, more: held.chat.more }, table) : view.chat,
  };
}

/** After a sweep nothing earlier is held, and it has to be read again. */
export function afterNews(held: Pages, news: News, table: Table): Pages {
  function grown(strand: Strand): Page {
    const own = news.entries.filter((entry) => strandOf(entry) === strand);
    if (news.entries.some(isSweep)) return { entries: own, more: true };
    const page = own.length ? { ...held[strand], entries: [...held[strand].entries, ...own] } : held[strand];
    return erasesEntries(news) ? erased(page, table) : page;
  }
  return { story: grown('story'), chat: grown('chat') };
}

/** An earlier page may have been read just before some of its words were erased. */
export function afterEarlier(held: Page, earlier: Page, table: Table): Page {
  return erased({ entries: [...earlier.entries, ...held.entries], more: earlier.more }, table);
}
