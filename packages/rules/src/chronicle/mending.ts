import { id, optionalProse } from '../table/fields';
import { type Refusal, refuse, refuseIf } from '../table/refusal';
import { rule } from '../table/rule';
import type { Entry } from './entries';

function mayMend(actor: string, entry: Entry | null): Refusal | null {
  // A whisper gets the same answer as an id that names nothing.
  if (entry?.kind !== 'passage' && entry?.kind !== 'landfall') return refuse('There is no such passage.');
  return refuseIf(entry.seat !== actor, 'Only its author can mend a passage.');
}

/** With no text, the passage is withdrawn. */
export const mendPassage = rule(
  'story.mend',
  { entry: id, text: optionalProse },
  {
    check: () => null,
    past: { want: (_, { entry }) => ({ entry }), check: ({ actor }, _, { entry }) => mayMend(actor, entry) },
    decide(draft, { entry: mended, text }) {
      const { entry } = draft.past;
      draft.log({ kind: 'mending', entry: mended, text });
      // The stage shows these two from their records.
      if (entry?.kind === 'landfall' && draft.table.island.has(entry.island))
        draft.patch('island', entry.island, { text });
      const epilogue = draft.table.epilogue.get(draft.actor);
      if (epilogue?.passage !== mended) return;
      if (text) draft.put({ ...epilogue, text });
      else draft.remove(epilogue);
    },
  },
);
