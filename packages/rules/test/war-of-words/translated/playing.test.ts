import { seeded } from '@wine-dark-sea/testkit/rules/moves';
import { Quarrel } from '@wine-dark-sea/testkit/rules/war-of-words';
import { describe, expect, test } from 'vitest';
import { sameAction } from '../../../src/features/war-of-words/action.queries';
import { WAR_WORDS } from '../../../src/features/war-of-words/language';
import { readerOf } from '../../../src/features/war-of-words/readers';
import { sheetOf } from '../../../src/features/war-of-words/ready-made.queries';
import { checkRepertoire } from '../../../src/features/war-of-words/sheets.commands';
import { withVerb } from '../../../src/features/war-of-words/writing';
import { repertoire } from '../../../src/model/records/war-of-words';
import { setLanguage } from '../marking';
import './scenes';

const TABLES = [
  {
    language: 'fr',
    kit: { equipment: [{ name: 'arc' }, { name: 'épée' }], relationships: ['Pénélope', 'mon équipage'] },
    sentence: 'Grâce à la fumée, je persuade habilement Circé avec mon arc, pour Pénélope.',
    answer: 'Je refuse',
    deed: 'persuader Circe',
    added: { word: 's’envoler', forms: [], typed: ["je m'envole", 'Nous nous envolerons'], picked: 'Je m’envole' },
    clash: 'menaçons',
    same: ['escalader le mur', 'Escalader un mur', 'escalader la tour'],
    quotation: /^«\u00a0.+\u00a0»$/,
  },
  {
    language: 'es',
    kit: { equipment: [{ name: 'arco' }, { name: 'espada' }], relationships: ['Penélope', 'mi tripulación'] },
    sentence: 'Gracias al humo, persuado astutamente a Circe con mi arco, por Penélope.',
    answer: 'Resisto',
    deed: 'persuadir a Circe',
    added: { word: 'moler', forms: ['muelo'], typed: ['Lo muelo', 'muele el trigo', 'Molí el trigo'], picked: 'Muelo' },
    clash: 'amenacé',
    same: ['trepar al muro', 'Trepar un muro', 'trepar a la torre'],
    quotation: /^«\S.+»$/,
  },
];

describe.each(TABLES)(
  'at a table in $language',
  ({ language, kit, sentence, answer, deed, added, clash, same, quotation }) => {
    function quarrel(): Quarrel {
      const made = new Quarrel();
      setLanguage(made.game, language);
      return made;
    }

    test('every ready-made sheet is sound, and in its language', () => {
      const { table } = quarrel().game;
      expect(sheetOf(table, 'odysseus')).toMatchObject(kit);
      for (const character of table.character.keys()) {
        const { kind: _kind, id: _id, injuries: _injuries, ...sheet } = sheetOf(table, character);
        expect(checkRepertoire(table, repertoire.parse(sheet))).toBeNull();
      }
    });

    test('the word list has no spelling twice', () => {
      const { formsOfWord } = readerOf(language);
      const spellings = WAR_WORDS.of(language).words.flatMap((entry) => [...new Set(formsOfWord(entry).map(String))]);
      expect(spellings.filter((spelling, at) => spellings.indexOf(spelling) !== at)).toEqual([]);
    });

    test('a round is played, with a sentence that earns every die, and an answer', () => {
      const war = quarrel().begin().stances({ odysseus: 'water' });
      const action = war.read(sentence);
      expect([action.verb?.sides, action.equipment?.sides, action.automatic.length]).toEqual([12, 8, 2]);

      war.say('odysseus', sentence, [1, 1]);
      expect(war.phase).toMatchObject({ at: 'answer', attempt: { name: deed, successes: 2 } });
      war.say('Circe', answer, [4]);
      expect(war.boxes).toEqual([1, 0]);
      expect(war.game.told('passage').slice(-2)).toMatchObject([{ text: sentence }, { text: answer }]);
      while (war.phase.at === 'action') war.pass();
      expect(war.war.round).toBe(2);
    });

    test('the Fates play a round, with its verbs and its quotation marks', () => {
      const war = quarrel().begin({ boxes: 24 });
      const { contest } = war.step;
      for (const character of ['Circe', 'Wolf'])
        war.game.by('North', 'contest.leave-to-fates', { contest, character, leaves: true });
      war.pick('odysseus', 'water').pick('Elpenor', 'earth');
      while (war.war.round === 1)
        if (war.phase.at === 'answer') war.letStand(war.seat(war.phase.open[0] ?? ''));
        else war.pass();

      const said = war.game.told('passage').filter(({ as }) => as === 'Circe' || as === 'Wolf');
      expect(said.length).toBeGreaterThan(1);
      for (const { text } of said) expect(text).toMatch(quotation);
      const told = JSON.stringify(war.deeds);
      const verbs = WAR_WORDS.of(language).words.filter(({ part, stance }) => part === 'verb' && stance);
      expect(verbs.filter(({ word }) => told.includes(`${word} `))).not.toEqual([]);
    });

    test('a word that a player adds is conjugated, unless the list has it', () => {
      const war = quarrel().begin().stances({ odysseus: 'air' });
      const { word, forms, typed, picked } = added;
      war.game.by('South', 'words.add-word', { part: 'verb', word, stance: 'air', forms });

      for (const text of typed)
        expect(war.read(text), text).toMatchObject({ parts: { verb: word }, verb: { sides: 4 } });
      expect(withVerb(answer, war.read(answer), word)).toBe(picked);
      expect(
        war.game.refusal('South', 'words.add-word', { part: 'verb', word: clash, stance: null, forms: [] }),
      ).not.toBeNull();
    });

    test('an article makes no difference to an action', () => {
      const [action = '', ...others] = same;
      const { table } = quarrel().game;
      expect(others.map((other) => sameAction(table, action, other))).toEqual([true, false]);
    });

    test('any jumble of its words is read, with marks that are in order and apart', () => {
      const war = quarrel().begin().stances();
      const words = `${sentence} ${answer} ${added.typed.join(' ')} « » — - ' ? que no ne y et pas sin sans de`.split(
        ' ',
      );
      const pick = seeded(1);
      for (let tries = 0; tries < 400; tries++) {
        const text = Array.from({ length: 1 + pick(12) }, () => words[pick(words.length)]).join(' ');
        const action = war.read(text);
        const edges = action.marks.flatMap(({ from, to }) => [from, to]);
        expect(edges, text).toEqual(edges.toSorted((a, b) => a - b));
        expect(war.read(withVerb(text, action, added.word)).sentence, text).not.toBe(text);
      }
    });
  },
);
