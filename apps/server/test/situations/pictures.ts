import { pictured, portrait } from '../../../../packages/rules/test/pictured';
import { island } from './tables';

export const PICTURES = {
  'picture.remove': [
    'gm keeper resisting',
    () => pictured(island(), 'South', 'likeness', portrait('Polites')),
    { picture: 'likeness' },
  ],
};
