import * as z from 'zod/mini';

/** The stock of drawings. Each id also reads as the drawing's name, with "-" as a space. */
export const MOTIFS = [
  'amphora',
  'anchor',
  'anvil',
  'bee',
  'bow',
  'crown',
  'cup',
  'eye',
  'fish',
  'flame',
  'grapes',
  'hammer',
  'helmet',
  'key',
  'lotus',
  'lyre',
  'moon',
  'oar',
  'olive-branch',
  'owl',
  'scales',
  'shield',
  'skull',
  'spindle',
  'star',
  'sun',
  'sword',
  'temple',
  'thunderbolt',
  'tower',
  'trident',
  'wheat',
] as const;

export const motif = z.enum(MOTIFS);
export type Motif = z.infer<typeof motif>;
