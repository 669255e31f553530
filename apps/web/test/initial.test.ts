import { expect, test } from 'vitest';
import { initialOf } from '../src/platform/initial';

test('an initial is the whole of a name’s first character', () => {
  const names = ['north', 'the Queen', 'émile', 'e\u0301mile', 'ἀνατολή', '👩‍🚀 Pilot', '1\ufe0f\u20e3', 'x', ''];
  expect(names.map(initialOf)).toEqual(['N', 'Q', 'É', 'E\u0301', 'Ἀ', '👩‍🚀', '1\ufe0f\u20e3', 'X', '']);
});
