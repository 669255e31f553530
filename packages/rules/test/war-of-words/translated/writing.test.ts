import { expect, test } from 'vitest';
import { withVerb } from '../../../src/features/war-of-words/writing';
import { staged } from '../marking';
import { SCENES } from './scenes';

const READ = { fr: staged(SCENES.fr.forge, 'fr'), es: staged(SCENES.es.forge, 'es') };
const CIRCE = { character: 'Circe', words: '' };
const SMITH = { character: 'Wolf', words: '' };

test.each([
  ['fr', 'Je menace Circé', 'apaiser', 'J’apaise Circé'],
  ['fr', "J'attaque Circé avec mon épée", 'mentir', 'Je mens à Circé avec mon épée'],
  ['fr', 'Je parle au Forgeron, pour Pénélope', 'convaincre', 'Je convaincs Le Forgeron, pour Pénélope'],
  ['fr', 'Je la menace', 'parler', 'Je parle à Circé'],
  ['fr', 'Ulysse menace Circé', 'fuir', 'Ulysse fuit Circé'],
  ['fr', 'Nous frappons la porte', 'charger', 'Nous chargeons la porte'],
  ['fr', 'J’essaie de frapper Circé', 'apaiser', 'J’essaie d’apaiser Circé'],
  ['fr', 'J’ai frappé la porte', 'hisser', 'Je hisse la porte'],
  ['fr', 'Je cours', 'se cacher', 'Je me cache'],
  ['fr', 'Le vin', 'implorer', 'Le vin. J’implore.'],
  ['fr', '« Pars ! », dis-je à Circé.', 'mentir', '« Pars ! », dis-je à Circé. Je mens à Circé.'],
  ['es', 'Amenazo a Circe', 'convencer', 'Convenzo a Circe'],
  ['es', 'Le hablo al Herrero con calma', 'mentir', 'Miento al Herrero con calma'],
  ['es', 'La amenazo', 'hablar', 'Hablo con Circe'],
  ['es', 'Ulises amenazó a Circe', 'rogar', 'Ulises ruega a Circe'],
  ['es', 'Voy a golpearla', 'burlarse', 'Voy a burlarme de Circe'],
  ['es', 'Estoy corriendo', 'esconderse', 'Me escondo'],
  ['es', 'Corriendo', 'esconderse', 'Escondiéndome'],
  ['es', 'El vino', 'proteger', 'El vino. Protejo.'],
] as const)('in %s, “%s” with %s picked becomes “%s”', (language, text, verb, rewritten) => {
  const read = READ[language];
  expect(withVerb(text, read(text), verb)).toBe(rewritten);
  expect(read(rewritten, { verb }).marks.map(({ part }) => part)).toContain('verb');
});

test.each([
  [
    'fr',
    { verb: 'apaiser', adverb: 'habilement', target: CIRCE, equipment: 'épée', relationship: 'Pénélope' },
    'J’apaise habilement Circé, épée en main, pour Pénélope.',
  ],
  ['fr', { verb: 'mentir', target: SMITH, situation: 'la fumée' }, 'Je mens au Forgeron (la fumée).'],
  ['fr', { verb: 'se faufiler', target: { character: null, words: 'la porte' } }, 'Je me faufile vers la porte.'],
  [
    'es',
    { verb: 'persuadir', adverb: 'astutamente', target: CIRCE, equipment: 'espada', relationship: 'Penélope' },
    'Persuado astutamente a Circe con mi espada, por Penélope.',
  ],
  ['es', { verb: 'mentir', target: SMITH, situation: 'el humo' }, 'Miento al Herrero (el humo).'],
  ['es', { verb: 'quemar', target: { character: null, words: 'la puerta' } }, 'Quemo la puerta.'],
] as const)('in %s, %j is told as “%s”', (language, fixes, sentence) => {
  expect(READ[language]('', fixes).sentence).toBe(sentence);
});

test.each(['fr', 'es'] as const)('in %s, every listed verb and adverb is read back as it is written', (language) => {
  const read = READ[language];
  const { verbs, adverbs } = read('').vocabulary;
  for (const [place, { word: verb }] of verbs.entries()) {
    const adverb = adverbs[place % adverbs.length]?.word;
    const { sentence } = read('', { verb, adverb, target: SMITH });
    expect(read(sentence).parts, sentence).toMatchObject({ verb, adverb, target: { character: 'Wolf' } });
  }
});

test('an action is named with the preposition that its verb calls for', () => {
  expect([READ.fr('Je mens au forgeron').name, READ.es('La amenazo').name]).toEqual([
    'mentir au Forgeron',
    'amenazar a Circe',
  ]);
});

test.each([
  ['fr', 'J’apaise l’ogre avec mon épée', ['verb: apaise', 'target: l’ogre', 'equipment: mon épée']],
  ['es', 'Quiero calmarla con astucia', ['verb: calmar', 'target: la', 'adverb: con astucia']],
] as const)('in %s, each part of “%s” is marked where it is written', (language, text, marks) => {
  expect(READ[language](text).marks.map(({ part, from, to }) => `${part}: ${text.slice(from, to)}`)).toEqual(marks);
});
