export { FOLLOWING_ORDER, OPTIONS, OWNERS } from '@wine-dark-sea/rules/options/all-options';
export { metreOf } from '@wine-dark-sea/rules/options/metrical-epithets';
export { countSyllables } from '@wine-dark-sea/rules/options/syllables';
