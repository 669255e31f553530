import type { Named } from '../reading/reader';
import { type Mention, mentions } from '../reading/spans';
import type { Form } from '../reading/words';
import { classesOf, type Gender, genderIn, isIn } from './classes';
import type { Grammar } from './grammar';
import { type Token, tokensOf } from './tokens';

/** A name's words, without any “the” or “my” in front. */
function bare(grammar: Grammar, name: string): Token[] {
  const tokens = tokensOf(grammar, name);
  return tokens.length > 1 && isIn(classesOf(grammar).determiners, tokens[0]) ? tokens.slice(1) : tokens;
}

/** A name on a sheet in full, and by its first word, in either number: “épée de bronze” is also “épées”. */
export function formsOfName(grammar: Grammar, name: string): Form[] {
  const [first, ...rest] = bare(grammar, name).map(({ key }) => key);
  if (!first) return [];
  const numbers = grammar.plurals.map((ending) =>
    first.endsWith(ending) ? first.slice(0, -ending.length) : first + ending,
  );
  return [first, ...numbers].flatMap((word) => [[word, ...rest], [word]]);
}

/** Where each person is named. “Le Roi Antiphate” is also “le roi” and “Antiphate”, but not “mon roi”. */
export function namesIn(grammar: Grammar, tokens: readonly Token[], people: readonly Named[]): Mention<Named>[] {
  const { small, definite, determiners } = classesOf(grammar);
  const whole = mentions(tokens, people, ({ name }) => [bare(grammar, name).map(({ key }) => key)]);
  const short = mentions(tokens, people, ({ name }) =>
    bare(grammar, name).flatMap((token) => (isIn(small, token) ? [] : [[token.key]])),
  ).filter(({ start }) => {
    const before = tokens[start]?.opens ? undefined : tokens[start - 1];
    return isIn(definite, before) || (!isIn(determiners, before) && (tokens[start]?.proper || !before));
  });
  const isAnyones = ({ start, end }: Mention<Named>) =>
    end - start === 1 &&
    !tokens[start]?.opens &&
    isIn(grammar.possessives.mine, tokens[start - 1]) &&
    !tokens[start]?.proper;

  const found: Mention<Named>[] = [];
  for (const mention of [...whole, ...short])
    if (!isAnyones(mention) && !found.some(({ start, end }) => mention.start < end && start < mention.end))
      found.push(mention);
  return found.sort((a, b) => a.start - b.start);
}

/** As far as a name tells. */
export function genderOf(grammar: Grammar, { name }: Named): Gender | undefined {
  const tokens = tokensOf(grammar, name);
  const known = (['masculine', 'feminine'] as const).find((gender) => isIn(grammar.names[gender], tokens[0]));
  const told = [genderIn(grammar.definite, tokens[0]), ...tokens.map((token) => genderIn(grammar.people, token))];
  return known ?? told.find((gender) => gender && gender !== 'any');
}
