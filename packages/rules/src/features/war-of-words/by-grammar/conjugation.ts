import type { Lexeme } from '../../../model/records/war-of-words';
import { keyOf } from '../reading/words';
import type { Grammar } from './grammar';
import { keysOf } from './tokens';

const CONJUGATED = ['I', 'we', 'he', 'they', 'gerund', 'participle'] as const;

/** What a form of a verb is: a person, or one of the three that have none. */
export type Role = (typeof CONJUGATED)[number] | 'infinitive';

export type Verb = Pick<Lexeme, 'word' | 'forms'>;

/** `rest` is the keys of any words that follow the one that changes. */
export type VerbForm = { spelt: string; role: Role; rest: readonly string[] };

/** What a table says of a verb, by the longest key that fits it, and what is left of the verb without that key. */
function entryFor<Value>(table: ReadonlyMap<string, Value>, verb: string): { stem: string; value: Value } | undefined {
  for (let cut = 0; cut < verb.length; cut++) {
    const value = (cut ? undefined : table.get(verb)) ?? table.get(`-${verb.slice(cut)}`);
    if (value) return { stem: verb.slice(0, cut), value };
  }
  return undefined;
}

/** “Se moquer” and “burlarse” without their pronoun, and “rendre grâce” without what follows. */
function takenApart({ reflexive, spelledOut, enclitics, conjugations }: Grammar, word: string) {
  const [, first = '', after = ''] = /^([^ '’]*)[ '’]?(.*)$/.exec(word.normalize()) ?? [];
  const before = after !== '' && (spelledOut.get(first)?.join() ?? first) === reflexive.he;
  const [head = '', ...rest] = (before ? after : word.normalize()).split(' ');
  const bare = head.slice(0, -reflexive.he.length);
  const joined = enclitics.includes(reflexive.he) && head.endsWith(reflexive.he) && entryFor(conjugations, bare);
  return { infinitive: joined ? bare : head, rest, isReflexive: before || Boolean(joined) };
}

function joined({ respellings }: Grammar, infinitive: string, stem: string, ending: string): string {
  const rule = respellings.find(
    ({ verbs, change, before }) =>
      infinitive.endsWith(verbs) && stem.endsWith(change) && before.some((letters) => ending.startsWith(letters)),
  );
  return (rule ? stem.slice(0, -rule.change.length) + rule.to : stem) + ending;
}

/** The forms of one word, with the right spelling of each role first. */
function conjugated(grammar: Grammar, infinitive: string, irregular: readonly string[]): Omit<VerbForm, 'rest'>[] {
  const plain = { spelt: infinitive, role: 'infinitive' as const };
  const { stem = '', value: endings } = entryFor(grammar.conjugations, infinitive) ?? {};
  if (!endings) return [plain, { ...plain, role: 'I' }, { ...plain, role: 'he' }];

  const family = entryFor(grammar.stems, infinitive);
  // A player who adds “morder” with “muerdo” has given its second stem.
  const present = [endings.I[0], endings.he[0]].flatMap((ending) => /^\*+(.+)/.exec(ending ?? '')?.[1] ?? []);
  const given = irregular.flatMap((form) =>
    present.flatMap((ending) => (form.endsWith(ending) ? form.slice(0, -ending.length) : [])),
  );
  const [second = stem, third = stem] = family?.value.map((changed) => family.stem + changed) ?? given;
  const forms = CONJUGATED.flatMap((role) =>
    endings[role].map((marked) => {
      const ending = marked.replace(/^[*-]+/, '');
      const right = marked.startsWith('**') ? third : marked.startsWith('*') ? second : stem;
      return { spelt: joined(grammar, infinitive, right, ending), role };
    }),
  );
  return [plain, ...forms];
}

export function formsOfVerb(grammar: Grammar, { word, forms }: Verb): VerbForm[] {
  const { infinitive, rest } = takenApart(grammar, word);
  const following = keysOf(grammar, rest.join(' '));
  const regular = conjugated(grammar, infinitive, forms).map((form) => ({ ...form, rest: following }));
  // Nothing says which person an irregular form is, so it may be any that the speaker could use.
  const irregular = forms.flatMap((form) => {
    const [spelt = '', ...after] = form.split(' ');
    if (regular.some((other) => other.spelt === spelt)) return [];
    return (['I', 'he', 'participle'] as const).map((role) => ({ spelt, role, rest: after.map(keyOf) }));
  });
  return [...regular, ...irregular];
}

/** A verb in the present, or without a person. `person` chooses the pronoun of a reflexive verb. */
export function written(grammar: Grammar, verb: Verb, role: Role, person: keyof Grammar['reflexive']): string {
  const { infinitive, rest, isReflexive } = takenApart(grammar, verb.word);
  const form = conjugated(grammar, infinitive, verb.forms).find((one) => one.role === role)?.spelt ?? infinitive;
  const pronoun = grammar.reflexive[person];
  const joins = grammar.enclitics.includes(pronoun) && (role === 'infinitive' || role === 'gerund');
  return [isReflexive ? (joins ? form + pronoun : `${pronoun} ${form}`) : form, ...rest].join(' ');
}

/** The likeliest infinitive of a word that the reader does not know. It only names the action, so a wrong guess changes no die. */
export function guessed(
  grammar: Grammar,
  spelt: string,
  wanted: readonly Role[],
): { word: string; role: Role } | undefined {
  const guesses = [...grammar.conjugations].flatMap(([family, endings]) =>
    wanted.flatMap((role) =>
      (role === 'infinitive' ? [family] : endings[role]).flatMap((marked) => {
        const ending = marked.replace(/^[*-]+/, '');
        const fits = family.startsWith('-') && ending && spelt.length > ending.length + 2 && spelt.endsWith(ending);
        return fits ? { stem: spelt.slice(0, -ending.length), family: family.slice(1), role } : [];
      }),
    ),
  );
  const [best] = guesses.sort((a, b) => a.stem.length - b.stem.length);
  return best && { word: best.stem + best.family, role: best.role };
}
