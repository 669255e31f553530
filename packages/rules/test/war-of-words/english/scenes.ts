import { SHEET } from '@wine-dark-sea/testkit/rules/war-of-words';
import { items, type Scenes, type Speaker } from '../marking';

const ODYSSEUS: Speaker = {
  name: 'Odysseus',
  ally: 'Elpenor',
  stance: 'water',
  sheet: {
    ...SHEET,
    verbs: ['persuade', 'deceive', 'soothe', 'threaten', 'outwit', 'refuse'],
    specialty: 'persuade',
    adverbs: ['cunningly', 'swiftly', 'stubbornly'],
    equipment: items('bow', 'sword', 'knife'),
    relationships: ['Penelope', 'my crew'],
  },
};

const ELPENOR: Speaker = {
  name: 'Elpenor',
  ally: 'Odysseus',
  stance: 'fire',
  sheet: {
    ...SHEET,
    verbs: ['threaten', 'accuse', 'taunt', 'persuade', 'dodge', 'guard'],
    specialty: 'threaten',
    adverbs: ['angrily', 'boldly', 'swiftly'],
    equipment: items('oar', 'knife'),
    relationships: ['Odysseus', 'my sister'],
  },
};

export const SCENES: Scenes = {
  cove: [ODYSSEUS, 'The Seal Wife'],
  forge: [ODYSSEUS, 'The Seal Wife', 'The Smith’s First Attempt'],
  hall: [ELPENOR, 'King Antiphates'],
  quay: [ELPENOR, 'King Antiphates', 'The Sponge Divers'],
};
