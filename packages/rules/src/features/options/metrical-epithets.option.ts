import { need, type Option } from '../../engine';
import type { Transaction } from '../../engine/transaction';
import { msg, refuseIf } from '../../lib';
import type { EpithetText } from '../../model';
import { crewOf, inPort, languageOf } from '../../state';
import { metreOf } from './metre';
import { exampleTraits } from './metrical-examples';

/** An example that nobody has changed takes the traits that its length calls for, and gives them up again. */
function recast<T extends EpithetText>(epithet: T, to: 'metrical' | 'plain', language: string): T {
  const example = exampleTraits(epithet.words, metreOf(epithet, language).advantages);
  const from = example?.[to === 'metrical' ? 'plain' : 'metrical'];
  const untouched =
    example && epithet.syllables === undefined && JSON.stringify(epithet.traits) === JSON.stringify(from);
  return untouched && JSON.stringify(from) !== JSON.stringify(example[to])
    ? { ...epithet, traits: example[to] }
    : epithet;
}

function recastCrew(tx: Transaction, to: 'metrical' | 'plain'): void {
  for (const member of crewOf(tx.table)) {
    const epithets = member.epithets.map((epithet) => recast(epithet, to, languageOf(tx.table)));
    if (epithets.some((epithet, index) => epithet !== member.epithets[index])) tx.put({ ...member, epithets });
  }
}

/** An epithet from which the keeper has withdrawn words keeps the length that its traits were chosen for. */
function keepLengths(tx: Transaction): void {
  const advantagesOf = ({ traits }: EpithetText) => traits.filter(({ advantage }) => advantage).length;
  const isCut = (epithet: EpithetText) =>
    epithet.words.includes('…') && metreOf(epithet, languageOf(tx.table)).advantages !== advantagesOf(epithet);
  for (const character of tx.table.character.values()) {
    if (!character.epithets.some(isCut)) continue;
    const epithets = character.epithets.map((one) => (isCut(one) ? { ...one, syllables: 3 * advantagesOf(one) } : one));
    tx.put({ ...character, epithets });
  }
}

export const metricalEpithets: Option = {
  name: msg('metrical-epithets', 'Metrical epithets'),
  line: msg(
    'each-player-gives',
    'Each player gives Odysseus two epithets. The longer an epithet, the more advantages it has, and each has one disadvantage.',
  ),
  shapesCrew: true,
  traits: {
    check(epithet, language) {
      const { length, advantages } = metreOf(epithet, language);
      const good = epithet.traits.filter(({ advantage }) => advantage).length;
      return refuseIf(
        good !== advantages || epithet.traits.length !== advantages + 1,
        length === 'short'
          ? msg(
              'short-needs-advantages',
              '“{words}” is short, so it needs {advantages, plural, one {# advantage} other {# advantages}} and 1 disadvantage.',
              { words: epithet.words, advantages },
            )
          : length === 'medium'
            ? msg(
                'medium-needs-advantages',
                '“{words}” is medium, so it needs {advantages, plural, one {# advantage} other {# advantages}} and 1 disadvantage.',
                { words: epithet.words, advantages },
              )
            : msg(
                'long-needs-advantages',
                '“{words}” is long, so it needs {advantages, plural, one {# advantage} other {# advantages}} and 1 disadvantage.',
                { words: epithet.words, advantages },
              ),
      );
    },
    fit: (example, language) => recast(example, 'metrical', language),
  },
  follow(tx) {
    keepLengths(tx);
    if (!inPort(tx.table)) return;
    if (need(tx.table, 'voyage').epithetsEach !== 2) tx.patch('voyage', 'voyage', { epithetsEach: 2 });
    recastCrew(tx, 'metrical');
  },
  lift(tx) {
    tx.patch('voyage', 'voyage', { epithetsEach: 1 });
    recastCrew(tx, 'plain');
  },
};
