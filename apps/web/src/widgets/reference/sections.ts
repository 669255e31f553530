import feats from '../../../../../docs/feats.md?raw';
import book from '../../../../../docs/rules.md?raw';
import war from '../../../../../docs/war-of-words.md?raw';
import { withLabel } from '../../platform/language';
import { TRANSLATED_PAGES } from './pages';

/** `within` names the other system that a section is a part of. */
export type Section = { id: string; title: string; body: string; within?: string };

function sectionOf(text: string, within?: string): Section {
  const [heading = '', ...lines] = text.split('\n');
  const title = heading.replace(/^# /, '').trim();
  return { id: within ? withLabel(within, title) : title, title, body: lines.join('\n'), within };
}

/** Each of the other systems has a page of its own, which is one chapter here. */
function systemOf(page: string): Section[] {
  const [opening = '', ...parts] = page.split(/^## /m);
  const chapter = sectionOf(opening);
  return [chapter, ...parts.map((part) => sectionOf(part, chapter.title))];
}

function sectionsOf([rules = '', ...systems]: readonly string[]): Section[] {
  const chapters = rules.split(/^## /m).map((chapter) => sectionOf(chapter));
  return chapters.toSpliced(-1, 0, ...systems.flatMap(systemOf));
}

const [, ...IN_ENGLISH] = sectionsOf([book, war, feats]);
const [opening, ...sections] = sectionsOf(TRANSLATED_PAGES.length ? TRANSLATED_PAGES : [book, war, feats]);

export const INTRODUCTION = opening?.body ?? '';
export const SECTIONS = sections;

/** The interface names a section by its English heading. A translation has the same sections in the same order. */
export function sectionFor(topic: string | undefined): string | undefined {
  return SECTIONS[IN_ENGLISH.findIndex(({ id }) => id === topic)]?.id;
}
