export { FOLLOWING_ORDER, OPTIONS, OWNERS } from '@wine-dark-sea/rules/features/options/all-options';
export { metreOf } from '@wine-dark-sea/rules/features/options/metrical-epithets.option';
export { countSyllables } from '@wine-dark-sea/rules/features/options/syllables';
