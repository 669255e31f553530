import feats from '../../../../../docs/feats.md?raw';
import book from '../../../../../docs/rules.md?raw';
import war from '../../../../../docs/war-of-words.md?raw';

/** `within` names the other system that a section is a part of. */
export type Section = { id: string; title: string; body: string; within?: string };

function sectionOf(text: string, within?: string): Section {
  const [heading = '', ...lines] = text.split('\n');
  const title = heading.replace(/^# /, '').trim();
  return { id: within ? `${within}: ${title}` : title, title, body: lines.join('\n'), within };
}

/** Each of the other systems has a page of its own, which is one chapter here. */
function systemOf(page: string): Section[] {
  const [opening = '', ...parts] = page.split(/^## /m);
  const chapter = sectionOf(opening);
  return [chapter, ...parts.map((part) => sectionOf(part, chapter.title))];
}

const [opening = '', ...chapters] = book.split(/^## /m);

export const INTRODUCTION = sectionOf(opening).body;

export const SECTIONS = chapters
  .map((chapter) => sectionOf(chapter))
  .toSpliced(-1, 0, ...[war, feats].flatMap(systemOf));
