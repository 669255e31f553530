export { countSyllables, FOLLOWING_ORDER, metreOf, OPTIONS, OWNERS } from '@wine-dark-sea/rules/features';
