import { ENGLISH_PACK } from '@wine-dark-sea/content/en';
import { pack } from '@wine-dark-sea/rules/core';

export const OWN_PACK = pack.parse(ENGLISH_PACK);
