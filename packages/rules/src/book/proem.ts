import type { Table } from '../engine';
import { msg } from '../lib';
import { odysseusOf, styled } from '../state';
import { type Block, run } from './blocks';
import { subject, type Teller } from './phrases';
import { wantOf } from './rolls';

/** The opening, made of Odysseus's epithets and motivations. */
export function proemOf(table: Table, teller: Teller): Block {
  const { id, name, epithets, motivations } = odysseusOf(table);
  const [first = name, ...others] = epithets.map((epithet) => styled(name, epithet));
  const named = [
    teller.say('muse', { a: subject(name, first) }),
    ...others.map((style) => teller.word(msg('book-and-of', 'of {name},', { name: style }))),
  ];
  const wants = motivations.map(({ words }) =>
    teller.word(msg('book-one-want', '{want};', { want: wantOf(words, teller) })),
  );
  const closed = (lines: string[]) =>
    lines.map((line, place) => (place === lines.length - 1 ? `${line.slice(0, -1).trimEnd()}.` : line));
  const lines = [
    ...closed(named),
    teller.say('restless'),
    ...(wants.length ? [teller.say('wants'), ...closed(wants)] : []),
    teller.say('begin'),
  ];
  return { id: 'muse', look: 'verse', lines: lines.map((line) => [run(line)]), about: [id] };
}
