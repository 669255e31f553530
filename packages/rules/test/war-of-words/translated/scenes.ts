import { SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import type { Stance } from '../../../src/model/dice/war-of-words';
import { items, type Scenes, type Speaker } from '../marking';

/** `lists` are the verbs, the adverbs, the equipment and the relationships. */
function speaker(name: string, ally: string, stance: Stance, ...lists: string[]): Speaker {
  const [verbs = [], adverbs = [], equipment = [], relationships = []] = lists.map((list) => list.split(', '));
  const sheet = { ...SHEET, verbs, specialty: verbs[0] ?? '', adverbs, equipment: items(...equipment), relationships };
  return { name, ally, stance, sheet };
}

const ULYSSE = speaker(
  'Ulysse',
  'Elpénor',
  'water',
  'persuader, tromper, apaiser, menacer, déjouer, refuser',
  'habilement, rapidement, obstinément',
  'arc, épée, couteau',
  'Pénélope, mon équipage',
);
const RAMEUR = speaker(
  'Elpénor',
  'Ulysse',
  'fire',
  'menacer, accuser, provoquer, persuader, esquiver, garder',
  'furieusement, hardiment, rapidement',
  'rame, couteau',
  'Ulysse, ma sœur',
);
const ULISES = speaker(
  'Ulises',
  'Elpénor',
  'water',
  'persuadir, engañar, calmar, amenazar, despistar, rechazar',
  'astutamente, rápidamente, tercamente',
  'arco, espada, cuchillo',
  'Penélope, mi tripulación',
);
const REMERO = speaker(
  'Elpénor',
  'Ulises',
  'fire',
  'amenazar, acusar, provocar, persuadir, esquivar, custodiar',
  'furiosamente, audazmente, rápidamente',
  'remo, cuchillo',
  'Ulises, mi hermana',
);

export const SCENES = {
  fr: { cove: [ULYSSE, 'Circé'], forge: [ULYSSE, 'Circé', 'Le Forgeron'], hall: [RAMEUR, 'Le Roi Antiphate'] },
  es: { cove: [ULISES, 'Circe'], forge: [ULISES, 'Circe', 'El Herrero'], hall: [REMERO, 'El Rey Antífates'] },
} satisfies Record<string, Scenes>;
