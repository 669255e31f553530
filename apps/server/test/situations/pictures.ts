import { pictured, portrait } from '@wine-dark-sea/testkit/rules/pictures';
import { island } from './tables';

export const PICTURES = {
  'picture.remove': [
    'gm keeper resisting',
    () => pictured(island(), 'South', 'likeness', portrait('Polites')),
    { picture: 'likeness' },
  ],
};
