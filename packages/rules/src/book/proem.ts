import type { Table } from '../engine';
import { odysseusOf, styled } from '../state';
import { type Block, run } from './blocks';
import { type Phraser, subject } from './phrases';
import { wantOf } from './rolls';

/** The opening, made of Odysseus's epithets and motivations. */
export function proemOf(table: Table, say: Phraser): Block {
  const { id, name, epithets, motivations } = odysseusOf(table);
  const [first = name, ...others] = epithets.map((epithet) => styled(name, epithet));
  const named = [say('muse', { a: subject(name, first) }), ...others.map((style) => `of ${style},`)];
  const wants = motivations.map(({ words }) => `${wantOf(words)};`);
  const closed = (lines: string[]) =>
    lines.map((line, place) => (place === lines.length - 1 ? `${line.slice(0, -1)}.` : line));
  const lines = [
    ...closed(named),
    say('restless'),
    ...(wants.length ? [say('wants'), ...closed(wants)] : []),
    say('begin'),
  ];
  return { id: 'muse', look: 'verse', lines: lines.map((line) => [run(line)]), about: [id] };
}
