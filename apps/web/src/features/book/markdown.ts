import type { Block, Book, Line, Run } from '@wine-dark-sea/rules/book';

const ENTITIES: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;' };

function escaped(sign: string): string {
  return ENTITIES[sign] ?? `\\${sign}`;
}

/** Emphasis is left as the table shows it, and so is anything that the player has escaped. Nothing else is markup. */
function proseOf(text: string): string {
  return text.replace(/\\[\\*_~`]|[\\`<>&[\]|#$]/g, (found) => (found.length > 1 ? found : escaped(found)));
}

function literal(text: string): string {
  return text.replace(/[\\*_~`<>&[\]|#$]/g, escaped);
}

function runOf({ text, tone }: Run): string {
  if (tone === 'prose') return proseOf(text);
  if (tone === 'name') return `**${literal(text)}**`;
  return tone === 'teller' ? `*${literal(text)}*` : literal(text);
}

/** Keeps the start of a line from opening a list, a rule, a fence or a heading's underline. */
function unopened(row: string): string {
  if (/^[*_\s]+$/.test(row)) return row.replace(/[*_]/g, escaped);
  return row.replace(/^(?:[-+=:]|\*(?=\s)|~(?=~~))/, escaped).replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}

function rowsOf(line: Line): string[] {
  const rows = line
    .map(runOf)
    .join('')
    .split(/[\r\n]+/);
  return rows.map((row) => unopened(row.trim())).filter(Boolean);
}

function blockOf({ look, lines, picture }: Block): string {
  const rows = lines.flatMap(rowsOf);
  switch (look) {
    case 'title': {
      const [rubric, title, ...rest] = rows;
      return [`# ${title}`, `*${rubric}*`, ...rest].join('\n\n');
    }
    case 'heading':
      return `## ${rows.join(': ')}`;
    case 'verse':
    case 'invocation':
      return rows.map((row) => `> ${row}`).join('  \n');
    case 'figure':
      return `${picture ? '*Picture:* ' : ''}${rows.join(' ')}`;
    case 'credit':
      return `---\n\n${rows.join(' ')}`;
    case 'passage':
    case 'notice':
    case 'loss':
    case 'person':
      return rows.join('  \n');
  }
}

/** The book's words. Its pictures and drawings are given by their captions. */
export function markdownOf({ blocks, chapters }: Pick<Book, 'blocks' | 'chapters'>): string {
  const [title, ...rest] = blocks.map(blockOf);
  const contents = chapters
    .flatMap(({ at }) => blocks[at] ?? [])
    .map(({ lines }) => `- ${lines.flatMap(rowsOf).join(': ')}`);
  return `${[title, '## Contents', contents.join('\n'), ...rest].join('\n\n')}\n`;
}
