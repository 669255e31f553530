import * as rules from '@wine-dark-sea/rules';
import { RULES } from '@wine-dark-sea/rules/game';
import { expect, test } from 'vitest';
import { FLAGS } from '../src/config/settings';
// What programs may rely on. A release adds to it, and nothing is ever taken out.
import released from './released.json';

test('every released function and flag is still there', () => {
  expect(Object.keys(rules)).toEqual(expect.arrayContaining(released.functions));
  expect(Object.keys(FLAGS)).toEqual(expect.arrayContaining(released.flags));
});

test('every released command still takes the arguments that it took, and needs no others', () => {
  const broken = Object.entries(released.commands).flatMap(([type, words]) => {
    const shape = RULES.get(type)?.schema.shape;
    if (!shape) return `${type} has gone`;
    const was = words.split(' ').filter(Boolean);
    const lost = was.filter((word) => !(word.replace('?', '') in shape));
    const needed = Object.keys(shape).filter(
      (name) => !shape[name].safeParse(undefined).success && !was.includes(name),
    );
    return [...lost.map((name) => `${type} has lost ${name}`), ...needed.map((name) => `${type} now needs ${name}`)];
  });
  expect(broken).toEqual([]);
});
