import { type EpithetText, type Kind, odysseusOf, resolveEdits } from '@wine-dark-sea/rules/core';
import { checkRule, giveEpithet, giveMotivation, makeMariner } from '@wine-dark-sea/rules/features';
import { t } from '../../platform/language';
import type { Aside } from '../../session/drafts';
import { ruleContextOf, type TableState } from '../../session/store';
import { typedIn } from '../../session/typed';

/** A form that can go for good. `key` matches its draft's, and captures the id of what it is about. */
type Form = { key: RegExp; what: string; stands(state: TableState, id: string): boolean };

const epithet: EpithetText = { words: '', place: 'before', traits: [] };
const sheet = { name: '', profession: '', gender: '', life: '', epithet };

function whileThereIs(kind: Kind): Form['stands'] {
  return ({ table }, id) => table[kind].has(id);
}

// Every other form comes round again, with its draft in it.
const FORMS: Form[] = [
  { key: /^note:(.+)/, what: t('A change to a note'), stands: whileThereIs('note') },
  { key: /^thread:(.+)/, what: t('A change to a thread'), stands: whileThereIs('thread') },
  { key: /^amend:(.+)/, what: t('New terms for a conflict'), stands: whileThereIs('conflict') },
  { key: /^invocation:(.+)/, what: t('An invocation'), stands: whileThereIs('elegy') },
  { key: /^spoils:(.+)/, what: t('An epithet'), stands: whileThereIs('debt') },
  {
    key: /^(?:particulars:|vulnerability:|word-sheet-|injury-)(.+)/,
    what: t('A change to a sheet'),
    stands: whileThereIs('character'),
  },
  { key: /^feat-failure:/, what: t('A vulnerability'), stands: ({ table }) => table.feat.size > 0 },
  {
    key: /^(?:(?:dis)?advantages-|(?:obstacle|effect|injury)$)/,
    what: t('For the war of words'),
    stands: ({ table }) => table.war.size > 0,
  },
  {
    key: /^weakness:(.+)/,
    what: t('A vulnerability'),
    stands: ({ table }, roll) =>
      table.reveal.get('reveal')?.owes === 'narration' && table.reveal.get('reveal')?.roll === roll,
  },
  // A browser may still hold drafts of forms that the story's box has replaced.
  {
    key: /^(declare$|epilogue$|(narration|twist|finish|plea|caption):)/,
    what: t('For the story'),
    stands: () => false,
  },
  { key: /^story$/, what: t('For the story'), stands: ({ table, seat }) => !table.epilogue.has(seat ?? '') },
  {
    key: /^epithet$/,
    what: t('An epithet'),
    stands: (state) => !checkRule(ruleContextOf(state), giveEpithet, { epithet }),
  },
  {
    key: /^motivation$/,
    what: t('A motivation'),
    stands: (state) => !checkRule(ruleContextOf(state), giveMotivation, { words: '' }),
  },
  {
    key: new RegExp(`^${makeMariner.type}$`),
    what: t('A mariner'),
    stands: (state) => !checkRule(ruleContextOf(state), makeMariner, { sheet }),
  },
  {
    key: /^epithet:(.+)/,
    what: t('An epithet'),
    stands({ table }, ids) {
      const [character = '', old] = ids.split(':');
      const epithets = table.character.get(character)?.epithets;
      return epithets !== undefined && (old === 'undefined' || epithets.some(({ id }) => id === old));
    },
  },
  {
    key: /^motivation:(.+)/,
    what: t('A motivation'),
    stands: ({ table }, old) => old === 'undefined' || odysseusOf(table).motivations.some(({ id }) => id === old),
  },
  {
    key: /^mend:(.+)/,
    what: t('A change to a passage'),
    stands: ({ story: { entries } }, passage) =>
      !entries.some(({ id }) => id === passage) || resolveEdits(entries).some(({ id }) => id === passage),
  },
];

function isAside(draft: unknown): draft is Aside {
  return typeof draft === 'object' && draft !== null && 'what' in draft && 'text' in draft;
}

/** The typed words that no field shows any more. They stay in their drafts, since an undo may bring a form back. */
export function strandedWords(drafts: Record<string, unknown>, state: TableState): (Aside & { key: string })[] {
  return Object.entries(drafts).flatMap(([key, draft]) => {
    if (isAside(draft)) return { ...draft, key };
    const form = draft ? FORMS.find((form) => form.key.test(key)) : undefined;
    // A pause hides forms only for a while, and a command's news comes before the answer that clears its drafts.
    if (!form || state.table.pause.size > 0 || state.outbox.some((pending) => key in pending.drafts)) return [];
    const text = form.stands(state, form.key.exec(key)?.[1] ?? '') ? '' : typedIn(draft).join('\n');
    return text ? { key, what: form.what, text } : [];
  });
}
