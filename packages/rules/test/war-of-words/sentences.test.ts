import { picking, quarrelling } from '@wine-dark-sea/testkit/rules/war-of-words';
import { expect, test } from 'vitest';
import { reworded } from '../../src/engine/rewording';
import { actionOf, usableVerbs } from '../../src/features/war-of-words/action.queries';
import { formsOfWord } from '../../src/features/war-of-words/english/inflection';
import { WAR_WORDS } from '../../src/features/war-of-words/language';
import { isSpeaking } from '../../src/features/war-of-words/war.queries';
import { withVerb } from '../../src/features/war-of-words/writing';
import { STANCES, type Stance } from '../../src/model/dice/war-of-words';
import { WORDS_RECORDS } from '../../src/model/records/war-of-words';

const SHIPPED = WAR_WORDS.of('en').words;

function marked(text: string, stance: Stance = 'fire') {
  const { marks } = picking().stances({ odysseus: stance }).read(text);
  return marks.map(({ part, from, to }) => `${part}: ${text.slice(from, to)}`);
}

test('a verb, a target, and an adverb at the end', () => {
  expect(marked('I interrogate the swineherd angrily')).toEqual([
    'verb: interrogate',
    'target: the swineherd',
    'adverb: angrily',
  ]);
});

test('an adverb first, and equipment of two words', () => {
  expect(marked('I carefully refine the dark wine with my mixing bowl.', 'water')).toEqual([
    'adverb: carefully',
    'verb: refine',
    'target: the dark wine',
    'equipment: my mixing bowl',
  ]);
});

test('a situation first, and a long target', () => {
  expect(
    marked('Taking advantage of the uproar raised by Elpenor, I climb the pigsty roof on the right.', 'air'),
  ).toEqual([
    'situation: Taking advantage of the uproar raised by Elpenor',
    'verb: climb',
    'target: the pigsty roof on the right',
  ]);
});

test('two sentences, with a means that another has supplied', () => {
  const text =
    'I excavate the trench with the directions given by Hermes. Diligently toiling on with my spade, until it is deep.';
  expect(marked(text, 'earth')).toEqual([
    'verb: excavate',
    'target: the trench',
    'situation: with the directions given by Hermes',
    'adverb: Diligently',
    'equipment: my spade',
  ]);
});

test.each([
  ['I STRUCK the door', 'strike'],
  ['Odysseus Strikes the door', 'strike'],
  ['Striking the door, I wait', 'strike'],
  ['I interrogated him', 'interrogate'],
  ['He defies the storm', 'defy'],
  ['I rallied the rowers', 'rally'],
  ['I have smitten it', 'smite'],
  ['I outwitted her', 'outwit'],
  ['I am running', 'run'],
  ['I fled', 'flee'],
  ['Fleeing, I drop the jar', 'drop'],
  ['She searches the hall', 'search'],
  ['I swore an oath', 'swear'],
  ['I shout that he burned our grove', 'shout'],
  ['I beg for mercy', 'beg'],
  ['Lying, I smile', 'lie'],
])('“%s” has the verb %s', (text, verb) => {
  expect(quarrelling().read(text).parts.verb).toBe(verb);
});

test('a verb’s spelling is no verb after “the”, or inside another word', () => {
  expect(quarrelling().read('The guard is at the strikebreaker’s watch').parts.verb).toBeNull();
  expect(marked('I taunt the guard')).toEqual(['verb: taunt', 'target: the guard']);
});

test('of several verbs, the first that can be used counts', () => {
  expect(quarrelling().read('I swim ashore and strike the gate').parts.verb).toBe('strike');
});

test('an opponent is found by name anywhere, and an ally as the verb’s object', () => {
  const quarrel = quarrelling();
  expect(quarrel.read('At CIRCE’s door I strike').target).toEqual({ character: 'Circe', words: 'Circe' });
  expect(quarrel.read('I rally Elpenor').target?.character).toBe('Elpenor');
  expect(quarrel.read('I strike the gate for Elpenor').target).toEqual({ character: null, words: 'the gate' });
});

test('equipment is found by its chief word, unless it is somebody else’s', () => {
  const quarrel = quarrelling();
  expect(quarrel.read('I throw my swords at the lamp').parts).toMatchObject({
    equipment: 'bronze sword',
    target: { words: 'the lamp' },
  });
  expect(quarrel.read('I strike Circe’s sword').parts.equipment).toBeNull();
});

test('a situation with no comma gives way to the subject and the verb', () => {
  expect(marked('While Circe sings I strike the loom')).toEqual([
    'situation: While Circe sings',
    'verb: strike',
    'target: the loom',
  ]);
  expect(quarrelling().read('Under cover of night strike the loom').parts.verb).toBe('strike');
});

test('an adverb and a relationship each add a success, and the dice say why', () => {
  const action = quarrelling().read('Thanks to the smoke, I angrily taunt Circe with my bowl, for Penelope.');

  expect(action.verb).toEqual({
    sides: 12,
    why: '“taunt”: d8 as a fire verb, known, in fire; steps for specialty +1, the situation +1',
  });
  expect(action.equipment).toEqual({ sides: 6, why: 'mixing bowl: d8 for high quality; steps for damage −1' });
  expect(action.automatic.map(({ by }) => by)).toEqual([1, 1]);
});

test('only one of each part counts', () => {
  const action = quarrelling().read('I strike angrily, angrily, with sword and spade, for Penelope and my crew');
  expect([action.automatic.length, action.equipment?.sides]).toEqual([2, 6]);
});

test.each([
  ['carefully', 'it is not of the fire stance'],
  ['boldly', 'Odysseus does not know it'],
])('“%s” adds nothing, because %s', (adverb, why) => {
  expect(quarrelling().read(`I strike ${adverb}`)).toMatchObject({
    automatic: [],
    notes: [`“${adverb}” adds nothing: ${why}.`],
  });
});

test.each([
  ['The wine', 'That needs a verb, to say what Odysseus does.'],
  ['I refine it', '“refine” is a water verb, and Odysseus stands in fire, which opposes it.'],
  ['I dodge', 'Odysseus does not know “dodge”, an air verb, and so can use it only in air.'],
])('“%s” is told why it will not do, and what would', (text, why) => {
  expect(quarrelling().refusal('odysseus', text)).toBe(`${why} “taunt”, “strike” and “interrogate” would work.`);
});

test('a part can be corrected, or taken out', () => {
  const fixes = { verb: 'taunt', equipment: null, target: { character: 'Wolf', words: '' } };
  const action = quarrelling().read('I strike Circe with my sword', { fixes });
  expect(action).toMatchObject({ name: 'taunt Wolf', equipment: null, verb: { sides: 10 }, marks: [] });
});

test('a correction cannot bring in what is not on the sheet', () => {
  const quarrel = quarrelling();
  expect(quarrel.refusal('odysseus', 'I strike', { fixes: { equipment: 'thunderbolt' } })).toMatch(
    'not on Odysseus’s sheet',
  );
  expect(quarrel.refusal('odysseus', 'I strike', { fixes: { relationship: 'Zeus' } })).toMatch(
    'not on Odysseus’s sheet',
  );
  expect(quarrel.game.refusal('East', 'words.roll', { ...quarrel.terms, sides: 12 })).toMatch('Malformed');
});

test('an action built from taps alone is told as a sentence', () => {
  const target = { character: 'Circe', words: '' };
  const fixes = { verb: 'strike', adverb: 'angrily', equipment: 'spade', relationship: 'Penelope', target };
  const { game } = quarrelling().say('odysseus', '', [2, 1], { fixes });

  expect(game.told('passage').at(-1)).toMatchObject({
    as: 'Odysseus',
    by: 'East',
    text: 'I angrily strike Circe with my spade, for Penelope.',
  });
});

test('the shipped list has enough of every kind, and no spelling twice', () => {
  const count = (part: string, stance: Stance | null) =>
    SHIPPED.filter((w) => w.part === part && w.stance === stance).length;
  for (const stance of [...STANCES, null]) expect(count('verb', stance)).toBeGreaterThanOrEqual(8);
  for (const stance of STANCES) expect(count('adverb', stance)).toBeGreaterThanOrEqual(5);
  const spellings = SHIPPED.flatMap((entry) => [...new Set(formsOfWord(entry).map(String))]);
  expect(new Set(spellings).size).toBe(spellings.length);
});

test('a word that the table adds is found in all its forms', () => {
  const quarrel = quarrelling();
  quarrel.game.by('South', 'words.add-word', { part: 'verb', word: 'Slay', stance: 'fire', forms: ['slew', 'slain'] });
  quarrel.game.by('South', 'words.add-word', { part: 'verb', word: 'cast off', stance: null, forms: [] });

  expect(['I slew it', 'He slays', 'Casting off, I wave'].map((text) => quarrel.read(text).verb?.sides)).toEqual([
    4, 4, 6,
  ]);
});

test('the verb with the largest die counts', () => {
  expect(marked('I watch their faces and taunt')).toEqual(['verb: taunt']);
});

test('the specialty’s step counts in choosing among verbs', () => {
  expect(quarrelling().read('I strike and taunt Circe').verb).toMatchObject({ sides: 10 });
});

test.each(['talk to', 'remind', 'reason with', 'praise', 'kneel to', 'bribe', 'call', 'bamboozle'])(
  '“I %s Circe” is rolled as a general verb',
  (verb) => {
    const quarrel = quarrelling().say('odysseus', `I ${verb} Circe`, [5]);
    expect(quarrel.deeds.at(-1)?.workings[0]?.dice).toMatchObject([{ sides: 6, face: 5 }]);
    expect(quarrel.phase).toMatchObject({ at: 'answer', attempt: { name: `${verb.split(' ')[0]} Circe` } });
  },
);

test.each([
  ['I refine Circe’s manners', 'taunt', 'I taunt Circe’s manners'],
  ['Odysseus soothes her', 'rally', 'Odysseus rallies her'],
  ['I am soothing her', 'stab', 'I am stabbing her'],
  ['Soothing her', 'threaten', 'Threatening her'],
  ['The wine', 'taunt', 'The wine. I taunt.'],
  ['“Out of my way, Circe!”', 'taunt', '“Out of my way, Circe!” I taunt Circe.'],
])('“%s”, with %s picked, becomes “%s”', (text, verb, rewritten) => {
  const quarrel = quarrelling();
  expect(withVerb(text, quarrel.read(text), verb)).toBe(rewritten);
  expect(quarrel.read(rewritten).parts.verb).toBe(verb);
});

test('a stance offers each verb with the die that an injury leaves it', () => {
  const quarrel = picking();
  quarrel.game.by('North', 'words.injure', { character: 'odysseus', injury: { words: 'hoarse', hinders: 'fire' } });
  const offered = usableVerbs(quarrel.game.table, 'odysseus', 'fire');
  quarrel.stances();

  expect(offered[0]).toMatchObject({ word: 'taunt', sides: 8 });
  for (const { word, sides } of offered) expect(quarrel.read('', { fixes: { verb: word } }).verb?.sides).toBe(sides);
});

test('a stored sentence whose verb was set by hand, and is not in it, reads as it did', () => {
  expect(quarrelling().read('I talk to Circe', { fixes: { verb: 'taunt' } })).toMatchObject({
    sentence: 'I talk to Circe',
    name: 'taunt Circe',
    verb: { sides: 10 },
  });
});

test('a declared sentence whose words are erased has nothing to show, and asks for a verb', () => {
  const { game, war } = quarrelling().declare('odysseus', 'I angrily strike the gate with my sword');
  const erased = reworded(WORDS_RECORDS[1], war, () => '');
  const said = isSpeaking(erased.phase) && erased.phase.said;

  expect(said && actionOf(game.table, erased, said)).toMatchObject({
    sentence: '',
    marks: [],
    refusal: { reason: expect.stringContaining('needs a verb') },
  });
});
