import { need, type Table } from '../engine';
import { portraitOf } from '../features/pictures/gallery.effects';
import { msg, worded } from '../lib';
import type { Character } from '../model';
import {
  allMariners,
  atPlace,
  figuresOf,
  fullName,
  inPort,
  languageOf,
  lossOf,
  OPEN_SEA,
  odysseusOf,
  styled,
  whereabouts,
} from '../state';
import { type Block, type Line, lineOf, run, scoresLine } from './blocks';
import { sentence } from './phrases';

function fateLine(table: Table, character: Character): Line {
  const { ending, island } = need(table, 'voyage');
  const language = languageOf(table);
  if (character.type !== 'odysseus' && character.lost)
    return [run(sentence(worded(lossOf(character.lost), language)), character.lost.fate)];
  if (character.type === 'figure' || inPort(table)) return [];
  const scores = scoresLine(language, character.scores);
  if (!ending) return lineOf(msg('book-sails-on', 'Sails on, with {scores}.'), { scores }, language, 'quiet');
  if (character.type === 'mariner')
    return lineOf(msg('book-still-aboard', 'Was still aboard at the end.'), {}, language, 'quiet');
  const place = atPlace(island ? whereabouts(table) : OPEN_SEA);
  const end =
    ending === 'mortality'
      ? msg('book-died', 'Died {place}.', { place })
      : msg('book-settled', 'Settled {place}.', { place });
  return [run(worded(end, language), ending)];
}

function particulars(character: Character): Line[] {
  const { name, epithets } = character;
  const others = (character.type === 'odysseus' ? epithets : epithets.slice(1)).map((epithet) => styled(name, epithet));
  const names = [run(others.join(' · '), 'teller')];
  switch (character.type) {
    case 'odysseus':
      return [[run(name, 'name')], names, [run(character.motivations.map(({ words }) => sentence(words)).join(' '))]];
    case 'mariner':
      return [[run(fullName(character), 'name')], names, [run(`${sentence(character.profession)} ${character.life}`)]];
    case 'figure':
      return [[run(fullName(character), 'name')], names];
  }
}

/** Odysseus, everyone who sailed with him, and those they met, each with their fate so far. */
export function castBlocks(table: Table): Block[] {
  // Only a figure with a face or a fate has a place of their own.
  const noted = figuresOf(table).filter(({ id, lost }) => lost || portraitOf(table, id));
  const others = figuresOf(table).filter((figure) => !noted.includes(figure));
  const people = [odysseusOf(table), ...allMariners(table), ...noted].map(
    (character): Block => ({
      id: `cast-${character.id}`,
      look: 'person',
      about: [character.id],
      lines: [...particulars(character), fateLine(table, character)].filter((line) => line.some(({ text }) => text)),
      picture: portraitOf(table, character.id) ?? undefined,
    }),
  );
  if (others.length === 0) return people;
  const lead = lineOf(msg('book-met', 'Met on the way:'), {}, languageOf(table), 'teller');
  const met = [...lead, run(' '), run(`${others.map(fullName).join('; ')}.`)];
  return [...people, { id: 'cast-met', look: 'passage', lines: [met], about: others.map(({ id }) => id) }];
}
